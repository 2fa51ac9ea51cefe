#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sixiron {

class JsonOut;
using JsonMembers = std::vector<std::pair<std::string, JsonOut>>;
using JsonItems = std::vector<JsonOut>;

/// A JSON value as text, laid out for people and for diff: members keep their order, and a list of numbers
/// or of points stays on one line.
class JsonOut {
public:
    JsonOut() = default;  ///< null
    JsonOut(bool value) : text_(value ? "true" : "false") {}
    JsonOut(std::integral auto value) : text_(std::to_string(value)) {}
    JsonOut(double value);  ///< The shortest digits that read back the same; null if it is not finite.
    JsonOut(std::string_view value);
    JsonOut(const std::string& value) : JsonOut(std::string_view(value)) {}
    JsonOut(const char* value) : JsonOut(std::string_view(value)) {}
    template <typename T>
    JsonOut(const std::optional<T>& value) : JsonOut(value ? JsonOut(*value) : JsonOut()) {}

    /// An object with a line for each member.
    static JsonOut object(const JsonMembers& members);
    /// An object on one line.
    static JsonOut row(const JsonMembers& members);
    /// A list, with a line for each item if it holds objects.
    static JsonOut array(const JsonItems& items);
    /// Text that is JSON already.
    static JsonOut raw(std::string text);

    const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

}  // namespace sixiron
