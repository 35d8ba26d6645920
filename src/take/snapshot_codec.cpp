#include "take/snapshot_codec.hpp"

#include <ranges>

namespace orbitone {
namespace {

constexpr int kMaxDimension = 32768;
constexpr double kMaxMagnitude = 1e12;  // exceeds any counter or phase, and cannot overflow

using NamedIndices = std::vector<std::pair<std::string_view, std::size_t>>;

/// The base of both archives. Each `serialize` method lists its fields once, for reading and writing.
template <typename Derived>
class Archive {
public:
    template <typename... Fields>
    void visit(this Derived& self, Fields&... fields) {
        (self.visitField(fields), ...);
    }

    std::size_t visitCount(this Derived& self, std::size_t count, std::size_t min, std::size_t max) {
        auto stored = static_cast<std::uint32_t>(count);
        self.visitNumber(stored, static_cast<std::uint32_t>(min), static_cast<std::uint32_t>(max));
        return stored;
    }

    /// Elements beyond the stored count are left unchanged.
    void visitArray(this Derived& self, auto& array, const auto& visitElement) {
        for (auto& element : std::span(array).first(self.visitCount(array.size(), 0, array.size())))
            visitElement(element);
    }

    void visitImpulseSignals(this Derived& self, const std::function<void(std::size_t)>& visitSignal) {
        NamedIndices signals;
        for (std::size_t index = 0; index < kSignalCount; ++index) {
            if (isImpulse(static_cast<Signal>(index)))
                signals.emplace_back(getSignalName(static_cast<Signal>(index)), index);
        }
        self.visitNamed(signals, visitSignal);
    }

    void visitParameters(this Derived& self, bool ParameterDescriptor::* filter,
                         const std::function<void(ParameterId)>& visitParameter) {
        NamedIndices selected;
        for (const Parameter& entry : getParameters()) {
            if (entry.descriptor.*filter) selected.emplace_back(entry.name, entry.id.index);
        }
        self.visitNamed(selected, [&](std::size_t index) { visitParameter(ParameterId(index)); });
    }

private:
    friend Derived;
    Archive() = default;

    template <typename Field>
    void visitField(this Derived& self, Field& field) {
        if constexpr (std::is_same_v<Field, Seconds>) {
            double count = field.count();
            self.visitField(count);
            field = Seconds(count);
        } else if constexpr (std::is_floating_point_v<Field>) {
            self.visitNumber(field, static_cast<Field>(-kMaxMagnitude), static_cast<Field>(kMaxMagnitude));
        } else {
            std::conditional_t<std::is_same_v<Field, bool>, std::uint8_t, Field> stored = field;
            self.visitNumber(stored, decltype(stored){0},
                             decltype(stored){std::numeric_limits<Field>::max()});
            field = stored;
        }
    }
};

class OutputArchive : public Archive<OutputArchive> {
public:
    OutputArchive(ByteWriter& out, PresetWriter writePreset)
        : out_(&out), writePreset_(std::move(writePreset)) {}

    /// Clamps `value` to the range that the reader accepts.
    template <typename Number>
    void visitNumber(Number& value, Number min, Number max) {
        out_->writeNumber(value = std::clamp(value, min, max));
    }

    void visitPreset(const PresetPtr& preset) { writePreset_(*out_, preset); }

    /// Writes only the values that differ from `reference`.
    void visitValues(const ParameterValues& values, const ParameterValues& reference) {
        const auto isChanged = [&](const Parameter& entry) {
            return values[entry.id] != reference[entry.id];
        };
        out_->writeCount(static_cast<std::size_t>(std::ranges::count_if(getParameters(), isChanged)));
        for (const Parameter& entry : getParameters() | std::views::filter(isChanged))
            writeSetting(*out_, {entry.id, values[entry.id]});
    }

    void visitNamed(const NamedIndices& names, const std::function<void(std::size_t)>& visitIndex) {
        ByteWriter& outer = *out_;
        outer.writeCount(names.size());
        for (const auto& [name, index] : names) {
            ByteWriter fields;
            out_ = &fields;
            visitIndex(index);
            out_ = &outer;
            outer.writeText(name);
            outer.writeText(fields.getBytes());
        }
    }

private:
    ByteWriter* out_;
    PresetWriter writePreset_;
};

class InputArchive : public Archive<InputArchive> {
public:
    InputArchive(ByteReader& in, const SnapshotContext& context) : in_(in), context_(context) {}

    template <typename Number>
    void visitNumber(Number& value, Number min, Number max) {
        value = in_.readNumber(min, max, "a snapshot value");
    }

    void visitPreset(PresetPtr& preset) { preset = context_.readPreset(in_); }

    void visitValues(ParameterValues& values, const ParameterValues& reference) {
        values = reference;
        for (auto remaining = in_.readNumber<std::uint32_t>(); remaining > 0; --remaining) {
            const std::optional<SetParameter> setting = context_.readSetting(in_);
            if (setting && std::isfinite(setting->value) && setting->id != ParameterId("safety.flash_limit"))
                values[setting->id] = clampToRange(getParameter(setting->id).descriptor, setting->value);
        }
    }

    void visitNamed(const NamedIndices& names, const std::function<void(std::size_t)>& visitIndex) {
        for (auto remaining = in_.readNumber<std::uint32_t>(); remaining > 0; --remaining) {
            const auto found = std::ranges::find(names, in_.readText(), &NamedIndices::value_type::first);
            const ByteReader fields(in_.readText());
            if (found == names.end()) continue;
            const ByteReader outer = std::exchange(in_, fields);
            visitIndex(found->second);
            in_ = outer;
        }
    }

private:
    ByteReader& in_;
    const SnapshotContext& context_;
};

void serialize(auto& archive, EngineSnapshot& snapshot) {
    EngineState& engine = snapshot.engine;
    archive.visitNumber(engine.tickCount, std::int64_t{1}, static_cast<std::int64_t>(kMaxMagnitude));
    archive.visitNumber(engine.skippedTrailTickCount, 0, 1 << 30);
    archive.visit(engine.lastRenderTime, engine.isTrailUpdatePending, engine.hasTrails);
    archive.visitArray(engine.previousCamera, [&](float& value) { archive.visit(value); });

    auto& [particleCount, stepCount, eye, forward, audioTexels] = snapshot.simulation;
    archive.visit(stepCount, eye.x, eye.y, eye.z, forward.x, forward.y, forward.z);
    archive.visitArray(audioTexels, [&](glm::vec2& texel) { archive.visit(texel.x, texel.y); });
    snapshot.scene.serialize(archive);
}

/// Zeroes the infinities and NaNs among floats whose exponent is `exponentMask`.
template <typename Bits>
void zeroNonFinite(std::string& bytes, Bits exponentMask) {
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof(Bits)) {
        Bits bits = 0;
        std::memcpy(&bits, &bytes[offset], sizeof bits);
        if ((bits & exponentMask) == exponentMask) std::memset(&bytes[offset], 0, sizeof bits);
    }
}

}  // namespace

void writeSnapshot(ByteWriter& out, EngineSnapshot snapshot, const PresetWriter& writePreset) {
    OutputArchive archive(out, writePreset);
    serialize(archive, snapshot);
}

void readSnapshot(ByteReader& in, EngineSnapshot& snapshot, const SnapshotContext& context) {
    InputArchive archive(in, context);
    serialize(archive, snapshot);
}

void writeEdits(ByteWriter& out, SetListEntry entry) {
    OutputArchive archive(out, {});
    entry.serialize(archive);
}

SetListEntry readEdits(ByteReader& in, const PresetPtr& preset, const SnapshotContext& context) {
    InputArchive archive(in, context);
    SetListEntry entry(preset);
    entry.serialize(archive);
    return entry;
}

void writeSetting(ByteWriter& out, const SetParameter& setting) {
    const Parameter& target = getParameter(setting.id);
    const bool isChoice = target.descriptor.kind == ParameterKind::Choice && std::isfinite(setting.value);
    out.writeText(target.name);
    out.writeNumber(setting.value);
    out.writeText(isChoice ? formatValue(target, clampToRange(target.descriptor, setting.value)) : "");
}

void writeStrip(ByteWriter& out, const SnapshotStrip& strip) {
    out.writeNumber(strip.plane);
    out.writeFlag(strip.isLast);
    out.writeNumber(strip.firstRow);
    writeSize(out, strip.size);
    out.writePacked(strip.texels, getTexelBytes(strip.plane));
}

SnapshotStrip readStrip(ByteReader in) {
    SnapshotStrip strip;
    strip.plane = SnapshotPlane{
        in.readNumber<std::uint8_t>(0, std::to_underlying(SnapshotPlane::Trails), "a snapshot plane")};
    strip.isLast = in.readFlag();
    strip.firstRow = in.readNumber(0, kMaxDimension, "a snapshot strip's first row");
    strip.size = readSize(in);
    strip.texels = in.readPacked(getTexelBytes(strip.plane));
    if (strip.texels.size() != strip.size.getArea() * getTexelBytes(strip.plane)) {
        throw InputError("a snapshot strip of {}x{} texels has {} bytes", strip.size.width, strip.size.height,
                         strip.texels.size());
    }
    if (strip.plane == SnapshotPlane::Trails) {
        zeroNonFinite<std::uint16_t>(strip.texels, 0x7c00);
    } else {
        zeroNonFinite<std::uint32_t>(strip.texels, 0x7f800000);
    }
    return strip;
}

void writeSize(ByteWriter& out, Size size) {
    out.writeNumber(size.width);
    out.writeNumber(size.height);
}

Size readSize(ByteReader& in) {
    constexpr int kMaxPixelCount = 8192 * 8192;
    const int width = in.readNumber(1, kMaxDimension, "a width");
    return {width, in.readNumber(1, std::min(kMaxDimension, kMaxPixelCount / width), "a height")};
}

}  // namespace orbitone
