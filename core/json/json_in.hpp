#pragma once

#include "core/course/project_file.hpp"

#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace sixiron {

/// A value inside a JsonDocument, and the way to it. Whatever does not fit throws a ReadError with the path.
/// It must not outlive the value that it came from.
class JsonIn {
public:
    explicit JsonIn(const nlohmann::json& root) : value_(&root) {}

    /// Such as "planets[0].gravity".
    std::string path() const;
    [[noreturn]] void fail(std::string cause) const;

    bool isNull() const;
    bool isString() const;
    bool boolean() const;
    double number(Range range, std::string_view unit = "") const;
    int whole(Range range) const;
    const std::string& string() const;
    /// Which of `words` it is, in any case.
    std::size_t choice(std::string_view what, const std::vector<std::string>& words) const;
    /// `[x, y]`
    Point point() const;
    /// The items of a list of at most `limit`.
    std::vector<JsonIn> items(std::size_t limit, std::string_view what) const;
    /// The members of an object, in the order of their keys.
    std::vector<JsonIn> members() const;

    /// Of a member.
    std::string_view key() const { return key_; }
    /// The value as JSON text.
    std::string dump() const;

private:
    JsonIn(const nlohmann::json& value, const JsonIn* parent, std::string_view key, int index)
        : value_(&value), parent_(parent), key_(key), index_(index) {}
    [[noreturn]] void expected(std::string_view what) const;

    const nlohmann::json* value_;
    const JsonIn* parent_ = nullptr;
    std::string_view key_;
    int index_ = -1;  ///< In a list; -1 in an object.
};

/// JSON text, parsed. It may have a byte-order mark and comments, and no key twice in an object.
class JsonDocument {
public:
    /// Throws ReadError with the line, also for text past maxFileBytes or these limits.
    explicit JsonDocument(std::string_view text, std::size_t nesting = maxNesting,
                          std::size_t values = maxJsonValues);

    JsonIn root() const { return JsonIn(*root_); }
    const nlohmann::json& value() const { return *root_; }
    bool hadComments() const { return hadComments_; }

private:
    std::shared_ptr<nlohmann::json> root_;
    bool hadComments_ = false;
};

}  // namespace sixiron
