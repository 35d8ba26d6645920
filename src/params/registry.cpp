#include "params/registry.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <mutex>

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

/// Whether `name` is valid as a lower-case TOML key, an OSC address part and a GLSL identifier.
bool isIdentifier(std::string_view name) {
    return !name.empty() && name.front() >= 'a' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

bool hasValidChoices(const ParameterDescriptor& descriptor) {
    const std::vector<std::string> choices = splitTokens(descriptor.text);
    return descriptor.minimum == 0 && static_cast<float>(choices.size()) == descriptor.maximum + 1 &&
           std::ranges::all_of(choices, isIdentifier);
}

void validateDescriptor(const ParameterDescriptor& descriptor) {
    const std::string_view group = descriptor.getGroup();
    if (!descriptor.name.contains('.') || !isIdentifier(group) || !isIdentifier(descriptor.getField()))
        throw InputError("expected GROUP.FIELD, each a lower-case identifier");
    if (getInstanceCount(group.substr(0, group.find_last_not_of("0123456789") + 1)) > 1)
        throw InputError("'{}' is a numbered group", group);
    if (std::ranges::contains(kPresetHeaderKeys, group))
        throw InputError("'{}' is a reserved preset key", group);
    if (descriptor.isRate || descriptor.isTrigger || descriptor.isFile)
        throw InputError("a rate, trigger or file must be built in");
    if (!std::isfinite(descriptor.maximum - descriptor.minimum) || descriptor.minimum >= descriptor.maximum ||
        std::isnan(descriptor.defaultValue) || descriptor.defaultValue < descriptor.minimum ||
        descriptor.defaultValue > descriptor.maximum) {
        throw InputError("expected a finite, non-empty range that contains the default {}, found {} to {}",
                         descriptor.defaultValue, descriptor.minimum, descriptor.maximum);
    }
    const auto isInteger = [](float value) { return value == std::round(value); };
    if (descriptor.kind != ParameterKind::Number &&
        !std::ranges::all_of(std::array{descriptor.minimum, descriptor.maximum, descriptor.defaultValue},
                             isInteger))
        throw InputError("expected an integer range and default");
    if (descriptor.kind == ParameterKind::Choice && !hasValidChoices(descriptor))
        throw InputError("invalid choices '{}': expected lower-case identifiers separated by single spaces",
                         descriptor.text);
}

class ParameterRegistry {
public:
    ParameterRegistry() {
        // Never reallocated, because readers hold pointers into it without a lock.
        parameters_.reserve(kCapacity);
        data_ = parameters_.data();
        for (const ParameterDescriptor& descriptor : descriptors::kBuiltIn) appendInstances(descriptor);
        std::vector<Parameter*> byVersion;
        byVersion.reserve(parameters_.size());
        for (Parameter& parameter : parameters_) byVersion.push_back(&parameter);
        std::ranges::stable_sort(byVersion, {},
                                 [](const Parameter* parameter) { return parameter->descriptor.version; });
        for (std::size_t index = 0; Parameter* parameter : byVersion) parameter->stableIndex = index++;
    }

    [[nodiscard]] std::span<const Parameter> getPublished() const {
        return {data_, publishedCount_.load(std::memory_order_acquire)};
    }

    const Parameter& add(ParameterDescriptor descriptor) {
        validateDescriptor(descriptor);
        const std::scoped_lock lock(mutex_);
        const auto existing = std::ranges::find(parameters_, descriptor.name, &Parameter::name);
        if (existing != parameters_.end()) {
            if (existing->descriptor != descriptor) throw InputError("it already has a different definition");
            return *existing;
        }
        if (parameters_.size() == kCapacity)
            throw InputError("the limit is {} registered parameters", kMaxRegisteredParameterCount);
        for (std::string_view* text :
             {&descriptor.name, &descriptor.label, &descriptor.unit, &descriptor.help, &descriptor.text})
            *text = ownedStrings_.emplace_back(*text);
        appendInstances(ownedDescriptors_.emplace_back(descriptor));
        return parameters_.back();
    }

private:
    static constexpr std::size_t kCapacity = kBuiltInParameterCount + kMaxRegisteredParameterCount;

    void appendInstances(const ParameterDescriptor& descriptor) {
        const ParameterGroup group = getParameterGroup(descriptor.name);
        for (int instanceIndex = 0; instanceIndex < group.instanceCount; ++instanceIndex) {
            const std::string number = group.instanceCount > 1 ? std::to_string(instanceIndex + 1) : "";
            parameters_.push_back(
                {.id = ParameterId(parameters_.size()),
                 .stableIndex = parameters_.size(),
                 .name = formatText("{}{}.{}", group.name, number, descriptor.getField()),
                 .qualifiedLabel = formatText("{}{}{}: {}", group.label, number.empty() ? "" : " ", number,
                                              descriptor.label),
                 .instanceIndex = instanceIndex,
                 .descriptor = descriptor,
                 .choices = splitTokens(descriptor.kind == ParameterKind::Choice ? descriptor.text : "")});
        }
        publishedCount_.store(parameters_.size(), std::memory_order_release);
    }

    const Parameter* data_ = nullptr;
    std::atomic<std::size_t> publishedCount_ = 0;
    std::mutex mutex_;  // guards the containers below
    std::vector<Parameter> parameters_;
    std::deque<ParameterDescriptor> ownedDescriptors_;
    std::deque<std::string> ownedStrings_;
};

ParameterRegistry& getRegistry() {
    static ParameterRegistry registry;
    return registry;
}

}  // namespace

std::span<const Parameter> getParameters() { return getRegistry().getPublished(); }

const Parameter* tryFindParameter(std::string_view name) {
    const std::span<const Parameter> parameters = getParameters();
    const auto found = std::ranges::find(parameters, toLowerCase(trimWhitespace(name)), &Parameter::name);
    return found != parameters.end() ? &*found : nullptr;
}

const Parameter& findParameter(std::string_view name) {
    if (const Parameter* parameter = tryFindParameter(name)) return *parameter;
    return getParameter(
        ParameterId(findName(name, getParameters() | std::views::transform(&Parameter::name), "parameter")));
}

const Parameter& registerParameter(ParameterDescriptor descriptor) {
    return *withErrorContext(formatText("cannot register the parameter '{}'", toPrintable(descriptor.name)),
                             [&] { return &getRegistry().add(descriptor); });
}

}  // namespace orbitone
