#pragma once

#include "core/course/materials.hpp"
#include "core/course/words.hpp"
#include "core/json/json_in.hpp"

#include <fmt/format.h>

#include <functional>

// How the objects of a project file are read: their keys, and what becomes of those that are not known.

namespace sixiron {

inline constexpr std::size_t maxWarnings = 100;

/// A JSON object and the keys that it may have. A key whose value is null counts as left out.
class JsonObject {
public:
    JsonObject(const JsonIn& object, std::vector<std::string> known)
        : object_(object), members_(object.members()), known_(std::move(known)) {}

    const JsonIn* find(std::string_view key) const {
        for (const JsonIn& member : members_)
            if (member.key() == key && !member.isNull())
                return &member;
        return nullptr;
    }

    const JsonIn& required(std::string_view key) const {
        if (const JsonIn* member = find(key))
            return *member;
        std::string cause = fmt::format("the key \"{}\" is missing", key);
        for (std::size_t i = 0; i < std::min(members_.size(), maxWarnings); ++i)
            if (members_[i].key() == key)
                members_[i].fail("this is null, and it needs a value");
            else if (!knows(members_[i]) && meant(members_[i]) == key)
                cause += fmt::format("; is {} a misspelling of it?", quote(members_[i].key()));
        object_.fail(cause);
    }

    // Each of these leaves `value` alone if the key is left out.

    void text(std::string_view key, std::string& value) const {
        if (const JsonIn* member = find(key))
            value = member->string();
    }
    void flag(std::string_view key, auto& value) const {
        if (const JsonIn* member = find(key))
            value = member->boolean();
    }
    void number(std::string_view key, auto& value, Range range, std::string_view unit = "") const {
        if (const JsonIn* member = find(key))
            value = member->number(range, unit);
    }
    void whole(std::string_view key, auto& value, Range range) const {
        if (const JsonIn* member = find(key))
            value = member->whole(range);
    }

    std::vector<JsonIn> list(std::string_view key, std::string_view what,
                             std::size_t limit = maxListLength) const {
        const JsonIn* member = find(key);
        return member != nullptr ? member->items(limit, what) : std::vector<JsonIn>();
    }

    const std::vector<JsonIn>& members() const { return members_; }
    bool knows(const JsonIn& member) const {
        return std::find(known_.begin(), known_.end(), member.key()) != known_.end();
    }
    std::string meant(const JsonIn& member) const { return nearestWord(member.key(), known_); }
    std::string knownKeys() const { return oneOf(known_); }

private:
    const JsonIn& object_;
    std::vector<JsonIn> members_;
    std::vector<std::string> known_;
};

/// An object whose keys are names, which are compared without regard to case.
template <typename Read>
auto readNamed(const JsonIn* object, std::string_view what, Read read) {
    std::map<std::string, decltype(read(*object))> named;
    if (object == nullptr)
        return named;
    for (const JsonIn& member : object->members()) {
        const std::string name = foldName(member.key());
        if (name.empty())
            member.fail(fmt::format("a {} needs a name", what));
        if (named.size() == maxListLength)
            object->fail(fmt::format("more than {} {}s; that is the limit", maxListLength, what));
        if (!named.emplace(name, read(member)).second)
            member.fail(
                fmt::format("the {} {} is given twice; capitals make no difference", what, quote(name)));
    }
    return named;
}

/// Collects the warnings of one file.
class KeyReader {
public:
    std::vector<Problem> warnings;

    /// Reads a key that version 1 lacks. In a file of that version it may be the user's own, so a
    /// value that does not fit is kept under another name. False if it is.
    bool readNew(const JsonObject& fields, std::string_view key, UnknownKeys& unknown,
                 const std::function<void()>& readIt);

    UnknownKeys unknownKeys(const JsonObject& fields);

protected:
    int version_ = formatVersion;
    std::optional<HoleRef> hole_;
    std::size_t pointsInHole_ = 0;
};

}  // namespace sixiron
