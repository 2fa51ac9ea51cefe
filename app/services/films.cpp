#include "app/services/films.hpp"

#include "app/services/files.hpp"
#include "app/services/footage.hpp"
#include "app/services/named_files.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// Changes with any of a film's files.
std::size_t stampOf(const fs::path& path) {
    std::string facts;
    std::error_code ignored;
    for (const fs::path& file : footageFiles(path))
        facts += fmt::format("{} {} {}\n", utf8(file), fs::file_size(file, ignored),
                             fs::last_write_time(file, ignored).time_since_epoch().count());
    return std::hash<std::string>()(facts);
}

/// The last result of some work on each film. `how` tells apart the ways to do it.
template <class Result>
Result lastResult(const fs::path& path, int how, const std::function<Result()>& work) {
    static std::mutex guard;
    static std::map<std::pair<fs::path, int>, std::pair<std::size_t, Result>> results;
    const std::pair key{fs::absolute(path), how};
    const std::size_t stamp = stampOf(path);
    std::unique_lock lock(guard);
    if (const auto known = results.find(key); known != results.end() && known->second.first == stamp)
        return known->second.second;
    lock.unlock();
    Result result = work();
    lock.lock();
    results[key] = {stamp, result};
    return result;
}

}  // namespace

std::shared_ptr<const Reel> loadReel(const std::string& file, const fs::path& folder,
                                     const FilmMedium& medium, bool dither, const SearchControl& control) {
    const fs::path path = namedPath(folder, file);
    return lastResult<std::shared_ptr<const Reel>>(path, 2 * medium.ticksPerPicture + int{dither}, [&] {
        // One scale for the whole: the reading is about a quarter of it.
        const auto part = [&](double from, double size) {
            return SearchControl{control.threads, control.cancelled,
                                 [&control, from, size](const SearchProgress& step) {
                                     control.report(step.stage, from + size * std::max(0.0, step.share));
                                 }};
        };
        const Footage footage = readFootage(path, medium.ticksPerPicture, part(0, 0.25));
        Reel reel{encodeFilm(footage, medium, dither, part(0.25, 0.75)),
                  static_cast<int>(footage.stills.size()), footage.seconds()};
        reel.quality = measureFilm(footage, reel.bytes, dither);
        return std::make_shared<const Reel>(std::move(reel));
    });
}

std::vector<Problem> checkFilms(const Project& project, const fs::path& folder,
                                const SearchControl& control) {
    const std::vector<Film>& films = project.game.films;
    if (films.size() > maxFilms)
        return {
            {Severity::Error, "game.films",
             fmt::format("there are {} films, and the game's menu has room for {}", films.size(), maxFilms)}};
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < films.size(); ++i) {
        const std::string place = fmt::format("game.films[{}].file", i);
        if (films[i].file.empty()) {
            problems.push_back({Severity::Error, place, "name a GIF, a folder of PNGs or a video"});
            continue;
        }
        const fs::path path = namedPath(folder, films[i].file);
        try {
            lastResult<bool>(path, 0, [&] {
                inspectFootage(path, control.silent());
                return true;
            });
        } catch (const FileError& error) {
            problems.push_back({Severity::Error, place, error.what()});
        } catch (const SearchCancelled&) {
            break;
        }
    }
    return problems;
}

std::string describeReel(const Reel& reel) {
    return fmt::format("{:.1f} s, {} pictures, {} bytes; PSNR {:.1f} dB, against {:.1f} for stills",
                       reel.seconds, reel.pictures, reel.bytes.size(), reel.quality.film,
                       reel.quality.stills);
}

}  // namespace sixiron
