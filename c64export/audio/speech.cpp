#include "c64export/audio/speech.hpp"

#include "core/course/usage_error.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace sixiron {
namespace {

constexpr float middle = 8, loudest = 15;
constexpr std::size_t largestBook = 255;

/// Four samples, as volumes.
using Run = std::array<float, 4>;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * speechRate);
}

/// Takes out any offset, and lifts the treble, which carries the words, out of the noise of four bits.
std::vector<float> brightened(std::span<const float> samples) {
    std::vector<float> bright;
    float offset = samples.empty() || !std::isfinite(samples[0]) ? 0 : samples[0], last = 0;
    for (const float raw : samples) {
        const float sample = (std::isfinite(raw) ? std::clamp(raw, -1e6F, 1e6F) : 0) - offset;
        offset += 0.05F * sample;
        bright.push_back(sample - 0.95F * last);
        last = sample;
    }
    return bright;
}

std::vector<float> trimmed(const std::vector<float>& samples) {
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    if (peak < 1e-4F)
        throw UsageError("there is nothing to hear in it");
    const auto audible = [peak](float sample) { return std::abs(sample) > peak / 100; };
    return {std::ranges::find_if(samples, audible),
            std::find_if(samples.rbegin(), samples.rend(), audible).base()};
}

/// Volumes about `middle`. With 16 of them, quiet sounds must be raised to be heard at all.
std::vector<float> levelled(const std::vector<float>& samples) {
    const std::size_t reach = samplesIn(0.012);
    std::vector<float> loudness;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto near =
            std::span(samples).first(std::min(samples.size(), i + reach)).subspan(i - std::min(i, reach));
        loudness.push_back(
            std::sqrt(std::inner_product(near.begin(), near.end(), near.begin(), 0.F) / float(near.size())));
    }
    const float most = std::ranges::max(loudness);
    std::vector<float> volumes;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float gain = 3.9F / std::sqrt(most * std::max(loudness[i], most / 30));
        volumes.push_back(std::clamp(middle + gain * samples[i], 0.F, loudest));
    }
    return volumes;
}

/// The volume glides from the music's and back to it, so that it does not click.
std::vector<Run> runsOf(const std::vector<float>& volumes) {
    std::vector<Run> runs;
    const auto hold = [&](float volume) { runs.insert(runs.end(), 6, {volume, volume, volume, volume}); };
    for (int volume = int(loudest); volume >= int(middle); --volume)
        hold(float(volume));
    for (std::size_t i = 0; i < volumes.size(); ++i) {
        if (i % 4 == 0)
            runs.push_back({middle, middle, middle, middle});
        runs.back()[i % 4] = volumes[i];
    }
    for (int volume = int(middle); volume <= int(loudest); ++volume)
        hold(float(volume));
    return runs;
}

float distance(const Run& a, const Run& b) {
    float sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

std::size_t nearest(const std::vector<Run>& book, const Run& run) {
    std::size_t best = 0;
    float least = distance(book[0], run);
    for (std::size_t i = 1; i < book.size(); ++i)
        if (const float error = distance(book[i], run); error < least) {
            least = error;
            best = i;
        }
    return best;
}

Run rounded(Run run) {
    for (float& volume : run)
        volume = std::round(volume);
    return run;
}

/// Moves each entry to the mean of the runs that are nearest to it, and drops those that have none. Then adds
/// some, up to `size`: the furthest run of each of the entries that serve theirs worst.
void improve(std::vector<Run>& book, const std::vector<Run>& runs, std::size_t size) {
    struct Cell {
        Run sum{}, furthest{};
        float count = 0, error = 0, worst = -1;
    };
    std::vector<Cell> cells(book.size());
    for (const Run& run : runs) {
        const std::size_t entry = nearest(book, run);
        Cell& cell = cells[entry];
        const float error = distance(book[entry], run);
        std::ranges::transform(cell.sum, run, cell.sum.begin(), std::plus());
        ++cell.count;
        cell.error += error - distance(rounded(run), run);
        if (error > cell.worst) {
            cell.worst = error;
            cell.furthest = run;
        }
    }
    std::erase_if(cells, [](const Cell& cell) { return cell.count == 0; });
    std::ranges::stable_sort(cells, std::greater(), &Cell::error);
    book.clear();
    for (Cell& cell : cells) {
        for (float& volume : cell.sum)
            volume /= cell.count;
        book.push_back(rounded(cell.sum));
    }
    for (std::size_t i = 0; i <= cells.size() / 4 && book.size() < size; ++i)
        book.push_back(rounded(cells[i].furthest));
}

}  // namespace

Line encodeLine(std::span<const float> samples) {
    const std::vector<float> sound = trimmed(brightened(samples));
    if (sound.size() > samplesIn(maxLineSeconds))
        throw UsageError(fmt::format("it is too long: it lasts {:.1f} s, and a line may last {} s",
                                     std::ceil(10. * double(sound.size()) / speechRate) / 10,
                                     maxLineSeconds));
    const std::vector<Run> runs = runsOf(levelled(sound));
    const std::size_t budget = 4 * runs.size() * maxSpeechBytesPerSecond / speechRate;
    const std::size_t size = std::min(largestBook, (budget - runs.size() - 2) / 2);
    std::vector<Run> book{{middle, middle, middle, middle}};
    for (int pass = 0; pass < 32; ++pass)
        improve(book, runs, size);

    Line line{static_cast<std::uint8_t>(book.size())};
    for (const std::size_t half : {0U, 2U})
        for (const Run& run : book)
            line.push_back(static_cast<std::uint8_t>(16 * run[half] + run[half + 1]));
    for (const Run& run : runs)
        line.push_back(static_cast<std::uint8_t>(nearest(book, run) + 1));
    line.push_back(0);
    return line;
}

std::vector<std::uint8_t> decodeLine(const Line& line) {
    const std::size_t size = line.at(0);
    std::vector<std::uint8_t> volumes;
    for (std::size_t at = 1 + 2 * size; line.at(at) != 0; ++at)
        for (const std::uint8_t pair : {line.at(line[at]), line.at(line[at] + size)})
            volumes.insert(volumes.end(), {std::uint8_t(pair >> 4), std::uint8_t(pair & 15)});
    return volumes;
}

double lineSeconds(const Line& line) {
    return double(decodeLine(line).size()) / speechRate;
}

Block speechPlayer(int address) {
    const LinkedBlock player = linkBlock("speech", address);
    const int page = player.labels.at("handlers_end") & ~255;
    return page <= address ? player : linkBlock("speech", page);
}

}  // namespace sixiron
