#include "preset/toml_text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kBlanks = " \t";

/// One parse of a text, with the byte offsets of its nodes. An edit invalidates every offset after it, so a
/// method that edits more than once works backwards, and the next edit needs a new Document.
class Document {
public:
    explicit Document(std::string& text) : text_(text), root_(toml::parse(text)) {
        lineOffsets_.push_back(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            if (text[offset] == '\n') lineOffsets_.push_back(offset + 1);
        }
        for (const auto& [key, node] : root_) {
            const std::string name = toLowerCase(key.str());
            originalKeys_[&node] = key.str();
            rootNodes_.emplace(name, &node);
            if (const toml::table* table = node.as_table()) {
                addTable(name, *table);
                if (!name.empty() && name.back() > '9')
                    addTable(name + "1", *table);  // `[route]` is `[route1]`
            } else if (node.is_array_of_tables()) {
                for (int number = 0; const toml::node& member : *node.as_array())
                    addTable(formatText("{}{}", name, ++number), *member.as_table());
            } else {
                values_[name] = &node;  // such as `"motion.drag" = 1`
            }
        }
    }

    [[nodiscard]] const toml::node* findValue(const TomlSection& section, const std::string& key) const {
        const auto found = values_.find(section.name + "." + key);
        return found != values_.end() ? found->second : nullptr;
    }

    void replaceValue(const toml::node& node, const std::string& literal) {
        text_.replace(getBegin(node), getEnd(node) - getBegin(node), literal);
    }

    /// Adds the key and returns true, or else adds one table on the way to it.
    bool addKey(const TomlSection& section, const std::string& assignment) {
        if (const auto found = tables_.find(section.name); found != tables_.end()) {
            insertKey(*found->second, assignment);
            return true;
        }
        const toml::array* const array = findArray(section.group);
        if (array == nullptr) {
            const bool startsList = !section.group.empty() && section.index == 0;
            insertHeader(text_.size(), startsList ? "[[" + section.group + "]]" : "[" + section.name + "]");
        } else if (isInline(*array)) {
            appendElement(*array, "{}");
        } else {
            insertHeader(getLineEnd(getContentEnd(*array->back().as_table())),
                         "[[" + originalKeys_.at(array) + "]]");
        }
        return false;
    }

    /// Removes one key of the section, or one table that has become unnecessary. False if none is left.
    bool removeNext(const TomlSection& section) {
        const toml::array* const array = findArray(section.group);
        const toml::node* const member = array != nullptr ? array->get(section.index) : nullptr;
        for (auto [entry, end] = tables_.equal_range(section.name); entry != end; ++entry) {
            const toml::table& table = *entry->second;
            if (table.empty() && &table == member) continue;
            if (table.empty()) {
                removeStatement(table);
            } else if (table.is_inline()) {
                replaceValue(table, "{}");
            } else {
                removeStatement(table.cbegin()->second);
            }
            return true;
        }
        if (const auto value = values_.lower_bound(section.name + ".");
            value != values_.end() && value->first.starts_with(section.name + ".")) {
            removeStatement(*value->second);
            return true;
        }
        if (array == nullptr || array->empty() || !array->back().as_table()->empty()) return false;
        isInline(*array) ? removeLastElement(*array) : removeStatement(array->back());
        return true;
    }

    void appendElement(const toml::array& array, const std::string& literal) {
        const std::size_t bracket = getEnd(array) - 1;
        const bool isMultiLine = getContentBegin(bracket) == bracket;
        if (array.empty()) {
            const std::string line = getIndent(bracket) + "  " + literal + "," + getNewline();
            isMultiLine ? text_.insert(getLineBegin(bracket), line) : text_.insert(bracket, literal);
            return;
        }
        const std::size_t end = getEnd(array.back());
        const std::optional<std::size_t> comma = findComma(end);
        if (isMultiLine) {
            text_.insert(getLineBegin(bracket),
                         getIndent(getBegin(array.back())) + literal + (comma ? "," : "") + getNewline());
            if (!comma) text_.insert(end, ",");
        } else {
            text_.insert(comma ? *comma + 1 : end, comma ? " " + literal + "," : ", " + literal);
        }
    }

    void removeLastElement(const toml::array& array) {
        const std::size_t begin = getBegin(array.back());
        const std::size_t end = getEnd(array.back());
        const std::optional<std::size_t> comma = findComma(end);
        const std::optional<std::size_t> previousComma =
            array.size() > 1 ? findComma(getEnd(array[array.size() - 2])) : std::nullopt;
        if (comma) text_.erase(*comma, 1);
        eraseRange(begin, end);
        if (!comma && previousComma) text_.erase(*previousComma, 1);
    }

    void wrapArrays(std::size_t maxLineBytes) {
        std::vector<std::size_t> breaks;
        for (const auto& [name, node] : rootNodes_) {
            if (!node->is_array()) continue;
            for (const toml::node& element : *node->as_array()) {
                const std::size_t begin = getBegin(element);
                if (getLineEnd(begin) - getLineBegin(begin) > maxLineBytes) breaks.push_back(begin);
            }
        }
        std::ranges::sort(breaks, std::greater());
        for (const std::size_t offset : breaks) text_.insert(offset, getNewline() + "  ");
    }

private:
    void addTable(const std::string& name, const toml::table& table) {
        tables_.emplace(name, &table);
        for (const auto& [key, node] : table) values_[name + "." + toLowerCase(key.str())] = &node;
    }

    [[nodiscard]] const toml::array* findArray(const std::string& group) const {
        for (auto [entry, end] = rootNodes_.equal_range(group); entry != end; ++entry) {
            if (entry->second->is_array()) return entry->second->as_array();
        }
        return nullptr;
    }

    static bool isInline(const toml::array& array) {
        return array.empty() || array.back().as_table()->is_inline();
    }

    [[nodiscard]] bool hasHeader(const toml::node& node) const {
        return node.is_table() && text_[getBegin(node)] == '[';
    }

    /// toml++ counts columns in code points, from 1.
    [[nodiscard]] std::size_t getOffset(toml::source_position position) const {
        std::size_t offset = lineOffsets_.at(position.line - 1);
        for (toml::source_index column = 1; column < position.column && offset < text_.size(); ++column) {
            ++offset;
            while ((static_cast<unsigned char>(text_[offset]) & 0xC0U) == 0x80U) ++offset;
        }
        return offset;
    }
    [[nodiscard]] std::size_t getBegin(const toml::node& node) const {
        return getOffset(node.source().begin);
    }
    [[nodiscard]] std::size_t getEnd(const toml::node& node) const {
        if (!hasHeader(node)) return getOffset(node.source().end);
        const std::size_t bracket = text_.find(']', getBegin(node));
        return bracket + (text_[bracket + 1] == ']' ? 2 : 1);
    }

    /// The end of the table's last value, or else of its header.
    [[nodiscard]] std::size_t getContentEnd(const toml::table& table) const {
        return table.empty() ? getEnd(table) : getEnd(getLastValue(table));
    }
    static const toml::node& getLastValue(const toml::table& table) {
        const toml::node* last = &table.cbegin()->second;
        for (const auto& [key, node] : table) {
            if (last->source().begin < node.source().begin) last = &node;
        }
        return *last;
    }

    [[nodiscard]] std::size_t getLineBegin(std::size_t offset) const {
        return *std::prev(std::ranges::upper_bound(lineOffsets_, offset));
    }
    /// Just after the line's newline.
    [[nodiscard]] std::size_t getLineEnd(std::size_t offset) const {
        return std::min(text_.find('\n', offset), text_.size() - 1) + 1;
    }
    [[nodiscard]] std::size_t skipBlanks(std::size_t offset) const {
        return std::min(text_.find_first_not_of(kBlanks, offset), text_.size());
    }
    [[nodiscard]] std::size_t getContentBegin(std::size_t offset) const {
        return skipBlanks(getLineBegin(offset));
    }
    [[nodiscard]] std::string getIndent(std::size_t offset) const {
        return text_.substr(getLineBegin(offset), getContentBegin(offset) - getLineBegin(offset));
    }
    [[nodiscard]] std::string getNewline() const { return text_.contains("\r\n") ? "\r\n" : "\n"; }

    /// The comma that follows an array element, past any comments.
    [[nodiscard]] std::optional<std::size_t> findComma(std::size_t offset) const {
        while (text_[offset = text_.find_first_not_of(" \t\r\n", offset)] == '#') offset = getLineEnd(offset);
        return text_[offset] == ',' ? std::optional(offset) : std::nullopt;
    }

    /// `offset` is the start of a line, or the end of a text that has no final newline.
    void insertLine(std::size_t offset, const std::string& line) {
        text_.insert(offset, text_[offset - 1] == '\n' ? line + getNewline() : getNewline() + line);
    }
    void insertHeader(std::size_t offset, const std::string& header) {
        insertLine(offset, getNewline() + header);
    }

    void insertKey(const toml::table& table, const std::string& assignment) {
        if (table.is_inline()) {
            if (table.empty()) return replaceValue(table, "{ " + assignment + " }");
            text_.insert(getContentEnd(table), ", " + assignment);
            return;
        }
        const std::string indent = getIndent(getBegin(table.empty() ? table : getLastValue(table)));
        const std::string prefix = hasHeader(table) ? "" : originalKeys_.at(&table) + ".";
        insertLine(getLineEnd(getContentEnd(table)), indent + prefix + assignment);
    }

    /// Removes a `key = value` line, or a header and the blank line above it.
    void removeStatement(const toml::node& node) {
        const std::size_t lineBegin = getLineBegin(getBegin(node));
        const std::string newline = getNewline();
        const bool followsBlankLine =
            hasHeader(node) && std::string_view(text_).substr(0, lineBegin).ends_with("\n" + newline);
        if (eraseRange(skipBlanks(lineBegin), getEnd(node)) && followsBlankLine)
            text_.erase(lineBegin - newline.size(), newline.size());
    }

    /// Also erases the blanks that separated the range, and its line if nothing else is on it (then true).
    bool eraseRange(std::size_t begin, std::size_t end) {
        const std::size_t next = skipBlanks(end);
        const bool startsLine = getContentBegin(begin) == begin;
        const bool isWholeLine =
            startsLine && (next == text_.size() || text_[next] == '\r' || text_[next] == '\n');
        if (isWholeLine) {
            begin = getLineBegin(begin);
            end = getLineEnd(next);
        } else if (startsLine) {
            end = next;
        } else {
            begin = text_.find_last_not_of(kBlanks, begin - 1) + 1;
        }
        text_.erase(begin, end - begin);
        return isWholeLine;
    }

    std::string& text_;
    toml::table root_;
    std::vector<std::size_t> lineOffsets_;
    // By lower-case name, which several keys can share.
    std::multimap<std::string, const toml::node*> rootNodes_;
    std::multimap<std::string, const toml::table*> tables_;
    std::map<std::string, const toml::node*> values_;
    std::map<const toml::node*, std::string>
        originalKeys_;  // the keys of top-level nodes as they are written
};

}  // namespace

void setTomlValue(std::string& text, const TomlSection& section, const std::string& key,
                  const std::string& literal) {
    const std::string assignment = key + " = " + literal;
    while (true) {
        Document document(text);
        if (const toml::node* value = document.findValue(section, key))
            return document.replaceValue(*value, literal);
        if (document.addKey(section, assignment)) return;
    }
}

bool setTomlArray(std::string& text, const TomlSection& section, const std::string& key,
                  std::span<const std::string> literals) {
    for (std::size_t index = 0; true; ++index) {
        Document document(text);
        const toml::node* const value = document.findValue(section, key);
        if (value == nullptr || !value->is_array()) return false;
        const toml::array& array = *value->as_array();
        if (index >= literals.size()) {
            if (array.size() == literals.size()) return true;
            document.removeLastElement(array);
        } else if (index >= array.size()) {
            document.appendElement(array, literals[index]);
        } else if (toml::parse("value = " + literals[index])["value"] != array[index].ref<std::string>()) {
            document.replaceValue(array[index], literals[index]);
        }
    }
}

void removeTomlSection(std::string& text, const TomlSection& section) {
    while (Document(text).removeNext(section)) {
    }
}

void wrapTomlArrays(std::string& text, std::size_t maxLineBytes) { Document(text).wrapArrays(maxLineBytes); }

}  // namespace orbitone
