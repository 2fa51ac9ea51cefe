#include "core/cache/disk_cache.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fstream>
#include <mutex>
#include <random>
#include <vector>
#include <zlib.h>

// An entry is one file: the fingerprint, the question's size, the question and the answer, as a zlib stream,
// whose checksum shows damage.

namespace sixiron::cache {

/// A hash of the sources of core/; see fingerprint.cmake.
extern const char* const fingerprint;

namespace {

namespace fs = std::filesystem;

constexpr std::string_view ending = ".sixiron-answer";
constexpr std::size_t maxAnswer = 1 << 20;

struct Settings {
    std::mutex mutex;
    fs::path folder;
    std::uintmax_t limit = 0;
    std::uintmax_t untilTrim = 0;  ///< Bytes that may be written before the folder is measured again.
};

Settings& settings() {
    static Settings one;
    return one;
}

fs::path folder() {
    const std::lock_guard lock(settings().mutex);
    return settings().folder;
}

std::string headOf(std::string_view question) {
    return fmt::format("{} {}\n", fingerprint, question.size()).append(question);
}

const Bytef* bytesOf(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

std::string nameOf(std::string_view head) {
    return fmt::format("{:08x}{}", crc32_z(0, bytesOf(head), head.size()), ending);
}

/// Leaves alone whatever else the folder holds.
void trim(const fs::path& where, std::uintmax_t limit) {
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> entries;
    std::error_code failed;
    for (fs::directory_iterator file(where, failed); !failed && file != end(file); file.increment(failed)) {
        std::error_code gone;
        const std::uintmax_t size = file->file_size(gone);
        if (!gone && file->path().extension() == ending)
            entries.emplace_back(file->last_write_time(gone), size, file->path());
    }
    std::sort(entries.rbegin(), entries.rend());
    std::uintmax_t total = 0;
    for (const auto& [used, size, path] : entries)
        if ((total += size) > limit)
            fs::remove(path, failed);
}

void noteWritten(std::uintmax_t bytes) {
    Settings& now = settings();
    const std::lock_guard lock(now.mutex);
    if (now.untilTrim > bytes) {
        now.untilTrim -= bytes;
        return;
    }
    now.untilTrim = now.limit / 16;
    trim(now.folder, now.limit);
}

}  // namespace

void keepIn(const fs::path& folder, std::uintmax_t limit) {
    Settings& now = settings();
    const std::lock_guard lock(now.mutex);
    now.folder = folder;
    now.limit = limit;
    now.untilTrim = 0;
}

std::optional<std::string> find(std::string_view question) {
    const fs::path where = folder();
    if (where.empty())
        return std::nullopt;
    const std::string head = headOf(question);
    const fs::path path = where / nameOf(head);
    uLongf size = static_cast<uLongf>(head.size() + maxAnswer);
    std::error_code failed;
    const std::uintmax_t stored = fs::file_size(path, failed);
    if (failed || stored > compressBound(size))
        return std::nullopt;
    std::string packed(stored, '\0');
    std::ifstream(path, std::ios::binary).read(packed.data(), static_cast<std::streamsize>(stored));
    std::string entry(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(entry.data()), &size, bytesOf(packed), uLong(stored)) != Z_OK)
        return std::nullopt;
    entry.resize(size);
    if (!entry.starts_with(head))
        return std::nullopt;
    fs::last_write_time(path, fs::file_time_type::clock::now(), failed);
    return entry.substr(head.size());
}

void keep(std::string_view question, std::string_view answer) {
    const fs::path where = folder();
    if (where.empty() || answer.size() > maxAnswer)
        return;
    std::string entry = headOf(question);
    const std::string name = nameOf(entry);
    entry += answer;
    uLongf size = compressBound(uLong(entry.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, bytesOf(entry), uLong(entry.size()),
                  Z_BEST_SPEED) != Z_OK)
        return;
    // A draft that a crash leaves behind has the same ending, so it is trimmed in its turn.
    const fs::path draft = where / fmt::format("draft-{:08x}-{}", std::random_device()(), name);
    std::error_code failed;
    fs::create_directories(where, failed);
    std::ofstream(draft, std::ios::binary).write(packed.data(), static_cast<std::streamsize>(size));
    fs::rename(draft, where / name, failed);
    if (failed)
        fs::remove(draft, failed);
    noteWritten(size);
}

}  // namespace sixiron::cache
