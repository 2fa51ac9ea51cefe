#include "core/course/words.hpp"
#include "core/json/json_in.hpp"
#include "core/json/json_out.hpp"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sixiron {
namespace {

using Json = nlohmann::json;

/// The place of the character before `offset`.
std::string lineAndColumn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, std::clamp<std::size_t>(offset, 1, text.size()) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                       std::count_if(line.begin(), line.end(), startsCharacter) + 1);
}

/// In valid JSON, a slash outside a string can only open a comment.
bool hasComments(std::string_view text) {
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\')
            ++i;
        else if (text[i] == '"')
            inString = !inString;
        else if (text[i] == '/' && !inString)
            return true;
    }
    return false;
}

/// Puts the parser's complaint, which arose just before `offset`, in a designer's words.
std::string explainSyntax(std::string_view text, std::size_t offset, std::string_view complaint) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    const std::size_t at = std::clamp<std::size_t>(offset, 1, text.size()) - 1;
    const std::string_view rest = text.substr(at);
    const std::size_t last = text.substr(0, at).find_last_not_of(" \t\r\n");
    const char before = last == std::string_view::npos ? ' ' : text[last];

    if (says("unexpected end of input"))
        return "the text ends before the JSON does; a closing bracket is missing, or the file was cut short";
    if (says("ill-formed UTF-8"))
        return "this is not UTF-8 text; save the file as UTF-8";
    if (says("number overflow"))
        return "this number is too large";
    if (before == ',' && (says("unexpected ']'") || says("unexpected '}'")))
        return fmt::format("a comma stands before this '{}'; remove it", rest[0]);
    if (rest.starts_with("<<<<<<<"))
        return "this is a merge conflict; resolve it first";
    if (says("invalid literal") && (rest.starts_with("'") || rest.starts_with("“") || rest.starts_with("„")))
        return "JSON takes straight double quotes (\") only";
    if (says("unexpected number literal; expected string literal"))
        return "a key must follow the comma; if this is one number, write it with a decimal point";
    if (says("invalid string: control character U+000A") || says("invalid string: control character U+000D"))
        return "the closing quote is missing on this line";
    if (says("invalid literal"))
        return "this is not JSON; a key or a text needs double quotes, and a number is written as 0.5";

    complaint = complaint.substr(0, complaint.find("; last read"));
    if (const std::size_t dash = complaint.find(" - "); dash != std::string_view::npos)
        complaint.remove_prefix(dash + 3);
    const bool wantsComma = says("expected '}'") || says("expected ']'");
    return fmt::format("{}{}", complaint, wantsComma && says("unexpected") ? " or a comma before it" : "");
}

/// Feeds the parser, which does not tell how far it has read unless the syntax is wrong.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    const char** at;

    char operator*() const { return **at; }
    Cursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return *at == *other.at; }
};

/// Builds the tree, and stops at the first repeated key or passed limit.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, Json& root, std::size_t nesting, std::size_t values)
        : text_(text), mostNested_(nesting), mostValues_(values), unread_(text.data()), next_(&root) {}

    void build() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(Cursor{&unread_}, Cursor{&end}, this, Json::input_format_t::json, /*strict=*/true,
                        /*ignore_comments=*/true);
    }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Json::value_t::object); }
    bool start_array(std::size_t) { return open(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        countValue();
        const auto [member, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!fresh)
            fail(fmt::format("the key {} is repeated in its object; keep one", quote(name)));
        next_ = &member->second;
        return true;
    }

    bool parse_error(std::size_t offset, const std::string&, const std::exception& error) {
        throw ReadError(lineAndColumn(text_, offset), explainSyntax(text_, offset, error.what()));
    }

private:
    [[noreturn]] void fail(std::string cause) const {
        throw ReadError(lineAndColumn(text_, static_cast<std::size_t>(unread_ - text_.data())),
                        std::move(cause));
    }

    void countValue() {
        if (++values_ > mostValues_)
            fail(fmt::format("more than {} keys and values; that is the limit", mostValues_));
    }

    bool add(Json value) {
        countValue();
        if (!open_.empty() && open_.back()->is_array())
            next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        return true;
    }

    bool open(Json::value_t type) {
        if (open_.size() == mostNested_)
            fail(fmt::format("nested more than {} deep; that is the limit", mostNested_));
        add(type);
        open_.push_back(next_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::size_t mostNested_;
    std::size_t mostValues_;
    const char* unread_;
    Json* next_;  ///< Where the next value goes, unless it is in a list.
    std::vector<Json*> open_;
    std::size_t values_ = 0;
};

void appendIndented(std::string& out, std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        out.append(text.substr(0, end)).append("\n  ");
    out += text;
}

std::string layOut(const JsonMembers& members, bool lines) {
    std::string text = "{";
    for (const auto& [key, value] : members) {
        text += text.size() == 1 ? (lines ? "\n  " : "") : (lines ? ",\n  " : ", ");
        text += JsonOut(key).text() + ": ";
        appendIndented(text, value.text());
    }
    return text + (lines && !members.empty() ? "\n}" : "}");
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text, std::size_t nesting, std::size_t values)
    : root_(std::make_shared<Json>()) {
    if (text.size() > maxFileBytes)
        throw ReadError("", fmt::format("larger than {} MB; that is the limit", maxFileBytes >> 20));
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw ReadError("line 1", "the file is empty");
    // The parser would take a zero byte for the end, and drop what follows.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
        throw ReadError(lineAndColumn(text, zero + 1), "a zero byte; this is not UTF-8 text");
    TreeBuilder(text, *root_, nesting, values).build();
    hadComments_ = hasComments(text);
}

std::string JsonIn::path() const {
    if (parent_ == nullptr)
        return "";
    const std::string outer = parent_->path();
    if (index_ >= 0)
        return fmt::format("{}[{}]", outer, index_);
    const std::string quoted = quote(key_);
    const bool plain = quoted.size() == key_.size() + 2 && !key_.empty() &&
                       key_.find_first_of(" .[]") == std::string_view::npos;
    return plain ? fmt::format("{}{}{}", outer, outer.empty() ? "" : ".", key_)
                 : fmt::format("{}[{}]", outer, quoted);
}

void JsonIn::fail(std::string cause) const {
    throw ReadError(path(), std::move(cause));
}

void JsonIn::expected(std::string_view what) const {
    const std::string found = value_->is_object()   ? "an object"
                              : value_->is_array()  ? fmt::format("a list of {}", value_->size())
                              : value_->is_string() ? "the text " + quote(string())
                                                    : dump();
    fail(fmt::format("expected {}, found {}", what, found));
}

bool JsonIn::isNull() const {
    return value_->is_null();
}

bool JsonIn::isString() const {
    return value_->is_string();
}

bool JsonIn::boolean() const {
    if (!value_->is_boolean())
        expected("true or false");
    return value_->get<bool>();
}

double JsonIn::number(Range range, std::string_view unit) const {
    if (value_->is_string())
        expected(string().find(',') == std::string::npos
                     ? "a number without quotes"
                     : "a number with a decimal point and without quotes");
    if (!value_->is_number())
        expected("a number");
    const double value = value_->get<double>();
    if (!range.contains(value))
        fail(fmt::format("{} is out of range; it must be from {} to {}{}{}", value, range.min, range.max,
                         unit.empty() ? "" : " ", unit));
    return value;
}

int JsonIn::whole(Range range) const {
    const double value = number(range);
    if (value != std::floor(value))
        expected("a whole number");
    return static_cast<int>(value);
}

const std::string& JsonIn::string() const {
    if (!value_->is_string())
        expected("text in quotes");
    return value_->get_ref<const std::string&>();
}

std::size_t JsonIn::choice(std::string_view what, const std::vector<std::string>& words) const {
    const auto found = std::find(words.begin(), words.end(), foldName(string()));
    if (found == words.end())
        fail(unknownWord(what, string(), words));
    return static_cast<std::size_t>(found - words.begin());
}

Point JsonIn::point() const {
    if (!value_->is_array() || value_->size() != 2)
        expected("a point, [x, y]");
    return {JsonIn(value_->front(), this, "", 0).number(coordinateRange, "px"),
            JsonIn(value_->back(), this, "", 1).number(coordinateRange, "px")};
}

std::vector<JsonIn> JsonIn::items(std::size_t limit, std::string_view what) const {
    // Lua and PHP write an empty list as {}.
    if (!value_->is_array() && !(value_->is_object() && value_->empty()))
        expected(fmt::format("a list of {}", what));
    if (value_->size() > limit)
        fail(fmt::format("{} {}; the limit is {}", value_->size(), what, limit));
    std::vector<JsonIn> items;
    items.reserve(value_->size());
    for (const Json& item : *value_)
        items.push_back({item, this, "", static_cast<int>(items.size())});
    return items;
}

std::vector<JsonIn> JsonIn::members() const {
    std::vector<JsonIn> members;
    if (value_->is_array() && value_->empty())
        return members;
    if (!value_->is_object())
        expected("an object, {...}");
    members.reserve(value_->size());
    for (const auto& [key, member] : value_->get_ref<const Json::object_t&>())
        members.push_back({member, this, key, -1});
    return members;
}

std::string JsonIn::dump() const {
    return value_->dump();
}

JsonOut::JsonOut(double value) {
    if (std::isfinite(value))
        text_ = fmt::format("{}", value == 0 ? 0.0 : value);
}

JsonOut::JsonOut(std::string_view value)
    : text_(Json(value).dump(-1, ' ', false, Json::error_handler_t::replace)) {}

JsonOut JsonOut::object(const JsonMembers& members) {
    return raw(layOut(members, true));
}

JsonOut JsonOut::row(const JsonMembers& members) {
    return raw(layOut(members, false));
}

JsonOut JsonOut::array(const JsonItems& items) {
    const bool lines = std::any_of(items.begin(), items.end(),
                                   [](const JsonOut& item) { return item.text_.starts_with('{'); });
    std::string text = "[";
    for (const JsonOut& item : items) {
        text += text.size() == 1 ? (lines ? "\n  " : "") : (lines ? ",\n  " : ", ");
        appendIndented(text, item.text_);
    }
    return raw(text + (lines ? "\n]" : "]"));
}

JsonOut JsonOut::raw(std::string text) {
    JsonOut value;
    value.text_ = std::move(text);
    return value;
}

}  // namespace sixiron
