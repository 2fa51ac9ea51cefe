#include "core/course/key_reader.hpp"

namespace sixiron {

bool KeyReader::readNew(const JsonObject& fields, std::string_view key, UnknownKeys& unknown,
                        const std::function<void()>& readIt) {
    const std::size_t warningsBefore = warnings.size();
    const std::size_t pointsBefore = pointsInHole_;
    try {
        readIt();
        return true;
    } catch (const ReadError& error) {
        if (version_ > 1)
            throw;
        warnings.resize(warningsBefore);
        pointsInHole_ = pointsBefore;
        const JsonIn& member = fields.required(key);
        std::string name = fmt::format("x-{}", key);
        while (!unknown.emplace(name, member.dump()).second)
            name.insert(0, "x-");
        if (warnings.size() < maxWarnings)
            warnings.push_back(
                {Severity::Warning, member.path(),
                 fmt::format("{} is a key of version 2, and this value does not fit it ({}); it has no "
                             "effect, and is saved as {}",
                             quote(key), error.place == member.path() ? error.cause : error.what(),
                             quote(name)),
                 std::nullopt, hole_});
        return false;
    }
}

UnknownKeys KeyReader::unknownKeys(const JsonObject& fields) {
    UnknownKeys unknown;
    for (const JsonIn& member : fields.members()) {
        if (fields.knows(member))
            continue;
        if (unknown.size() == maxListLength)
            member.fail(
                fmt::format("more than {} unknown keys in one object; that is the limit", maxListLength));
        const std::string_view key = member.key();
        unknown.emplace(key, member.dump());
        const bool onPurpose = key.starts_with('$') || key.starts_with('_') || key.starts_with("x-");
        if (onPurpose || warnings.size() == maxWarnings)
            continue;
        const std::string meant = fields.meant(member);
        warnings.push_back({Severity::Warning, member.path(),
                            fmt::format("unknown key {} has no effect; {}", quote(key),
                                        meant.empty() ? "a key here is one of " + fields.knownKeys()
                                                      : "did you mean " + quote(meant) + "?"),
                            std::nullopt, hole_});
    }
    return unknown;
}

}  // namespace sixiron
