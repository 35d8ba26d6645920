#include "editor/lenient_json.hpp"

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kMaxDepth = 16;
constexpr std::string_view kPunctuation = "{}[]:,";

/// Finds the structure and resynchronises after an error, which nlohmann::json cannot. That library still
/// decodes each scalar.
class LenientJsonParser {
public:
    LenientJsonParser(std::string_view text, std::size_t maxValueCount)
        : remaining_(text), remainingValueCount_(maxValueCount) {
        advance();
    }

    Json readDocument() {
        Json document = Json::object();
        while (!token_.empty()) {  // also skips stray braces
            if (isPunctuation()) advance();
            readMembers(document, 0);
        }
        return document;
    }

    [[nodiscard]] bool hasDuplicateKey() const { return hasDuplicateKey_; }

private:
    /// Returns true if the object is closed and has no errors.
    bool readMembers(Json& object, int depth) {  // NOLINT(misc-no-recursion)
        const int errorsBefore = errorCount_;
        while (!token_.empty() && token_ != "{" && token_ != "]") {
            if (accept("}")) return errorCount_ == errorsBefore;
            if (accept(",")) continue;
            const Json key = readValue(depth);
            if (!key.is_string() || !accept(":")) {
                ++errorCount_;
                continue;
            }
            hasDuplicateKey_ = hasDuplicateKey_ || object.contains(key);
            Json value = readValue(depth);
            object[key.get<std::string>()] = std::move(value);
        }
        ++errorCount_;
        return false;
    }

    Json readArray(int depth) {  // NOLINT(misc-no-recursion)
        Json array = Json::array();
        while (!token_.empty() && !accept("]")) {
            if (accept(",") || accept("}")) continue;
            const int errorsBefore = errorCount_;
            Json element = readValue(depth);
            if (errorCount_ != errorsBefore || token_ == ":") element = Json(Json::value_t::discarded);
            // Consecutive fragments of a malformed element count as one element.
            if (element.is_structured() || array.empty() || !array.back().is_discarded())
                array.push_back(std::move(element));
        }
        return array;
    }

    Json readValue(int depth) {  // NOLINT(misc-no-recursion)
        if (depth > kMaxDepth || remainingValueCount_-- == 0)
            throw InputError("the JSON is nested more than {} levels deep, or has too many values",
                             kMaxDepth);
        if (accept("[")) return readArray(depth + 1);
        if (accept("{")) {
            Json object = Json::object();
            readMembers(object, depth + 1);
            return object;
        }
        Json value = decodeScalar();
        if (!isPunctuation() || token_ == ":") advance();
        if (value.is_discarded()) ++errorCount_;
        return value;
    }

    [[nodiscard]] Json decodeScalar() const {
        Json value = Json::parse(token_, nullptr, false);
        // A number at the end of the input may be truncated.
        if (value.is_number() && remaining_.empty()) return Json(Json::value_t::discarded);
        if (!value.is_discarded()) return value;
        try {
            return parseNumber(token_);  // such as 1,5 or .5
        } catch (const InputError&) {
            return value;
        }
    }

    [[nodiscard]] bool isPunctuation() const { return token_.size() == 1 && kPunctuation.contains(token_); }

    bool accept(std::string_view token) {
        if (token_ != token) return false;
        advance();
        return true;
    }

    void skipThrough(std::string_view terminator) {
        const std::size_t offset = remaining_.find(terminator, 2);
        remaining_ = offset == std::string_view::npos ? "" : remaining_.substr(offset + terminator.size());
    }

    void advance() {
        while (true) {
            remaining_.remove_prefix(std::min(remaining_.find_first_not_of(" \t\r\n"), remaining_.size()));
            if (!remaining_.starts_with("//") && !remaining_.starts_with("/*")) break;
            skipThrough(remaining_[1] == '/' ? "\n" : "*/");
        }
        token_ = remaining_.substr(0, getTokenLength());
        remaining_.remove_prefix(token_.size());
    }

    /// An unterminated string ends at the end of its line.
    [[nodiscard]] std::size_t getTokenLength() const {
        std::size_t length = 1;
        if (remaining_.empty() || kPunctuation.contains(remaining_[0])) return length;
        if (remaining_[0] == '"') {
            while (length < remaining_.size() && remaining_[length] != '"' && remaining_[length] != '\n')
                length += remaining_[length] == '\\' ? 2 : 1;
            return length + 1;
        }
        const auto isDigit = [&](std::size_t index) {
            return index < remaining_.size() && remaining_[index] >= '0' && remaining_[index] <= '9';
        };
        for (; length < remaining_.size(); ++length) {
            const bool isDecimalComma =
                remaining_[length] == ',' && isDigit(length - 1) && isDigit(length + 1);
            if (!isDecimalComma && std::string_view("{}[]:,\"/ \t\r\n").contains(remaining_[length])) break;
        }
        return length;
    }

    std::string_view remaining_;
    std::string_view token_;  // empty at the end
    std::size_t remainingValueCount_;
    int errorCount_ = 0;
    bool hasDuplicateKey_ = false;
};

}  // namespace

LenientJson parseLenientJson(std::string_view text, std::size_t maxValueCount) {
    // Runs before the strict parser, since it enforces the limits.
    LenientJsonParser parser(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), maxValueCount);
    LenientJson result;
    result.document = parser.readDocument();
    try {
        Json strict = Json::parse(text, nullptr, true, true);
        result.isLossless = strict.is_object() && Json::accept(text) && !parser.hasDuplicateKey();
        if (strict.is_object()) result.document = std::move(strict);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        result.syntaxError = message.substr(message.find(' ') + 1, 200);  // skip the exception id
        result.isLossless = false;
    }
    return result;
}

}  // namespace orbitone
