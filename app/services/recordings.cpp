#include "app/services/recordings.hpp"

#include "app/services/files.hpp"
#include "c64export/audio/speech.hpp"
#include "c64export/media/petscii.hpp"
#include "core/course/usage_error.hpp"
#include "core/course/words.hpp"

#include <QFile>
#include <flite/flite.h>
#include <fmt/format.h>
#include <mutex>
#include <numeric>
#include <sndfile.hh>
#include <soxr.h>

extern "C" cst_voice* register_cmu_us_rms(const char* folder);

namespace sixiron {
namespace {

constexpr std::size_t longestText = 200;  ///< Letters, with a digit counted as a word of five.
constexpr int longestRecording = 30;      ///< s, with the silence at its ends.
constexpr int lowestRate = 1000, highestRate = 768'000;

std::vector<float> resampled(const std::vector<float>& samples, int rate) {
    std::vector<float> result(samples.size() * speechRate / static_cast<std::size_t>(rate));
    if (result.empty())
        return result;
    if (const soxr_error_t error =
            soxr_oneshot(rate, speechRate, 1, samples.data(), samples.size(), nullptr, result.data(),
                         result.size(), nullptr, nullptr, nullptr, nullptr))
        throw std::runtime_error(error);
    return result;
}

}  // namespace

std::vector<float> speak(const std::string& text) {
    // flite reads ASCII alone, and is not made for threads.
    const std::string plain = foldName(toPetscii(text).text);
    const auto digits = std::ranges::count_if(plain, [](char c) { return c >= '0' && c <= '9'; });
    if (plain.size() + 4 * static_cast<std::size_t>(digits) > longestText)
        throw UsageError(
            fmt::format("it is too long: a line may last {} s, about a dozen words", maxLineSeconds));
    if (digits == 0 && std::ranges::none_of(plain, [](char c) { return c >= 'a' && c <= 'z'; }))
        return {};
    static std::mutex speaking;
    const std::lock_guard lock(speaking);
    static cst_voice* const voice = (flite_init(), register_cmu_us_rms(nullptr));
    std::srand(1);  // Its hiss comes from rand(), and an export must give the same bytes each time.
    const std::unique_ptr<cst_wave, void (*)(cst_wave*)> wave(flite_text_to_wave(plain.c_str(), voice),
                                                              delete_wave);
    if (!wave || wave->num_samples == 0)
        return {};
    std::vector<float> samples(wave->samples, wave->samples + wave->num_samples);
    for (float& sample : samples)
        sample /= 32768;
    return resampled(samples, wave->sample_rate);
}

std::vector<float> readRecording(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, "cannot be read: " + file.errorString().toStdString());
    SndfileHandle sound(file.handle(), false);
    const int rate = sound.samplerate(), channels = sound.channels();
    if (sound.error() != SF_ERR_NO_ERROR || rate < lowestRate || rate > highestRate)
        throw FileError(path,
                        "this is not a sound file, or it is damaged; save it as WAV, FLAC, Ogg, MP3 or AIFF");

    // The length in a header may be missing or wrong.
    std::vector<float> mono, frames(static_cast<std::size_t>(channels) * 1024);
    while (const sf_count_t count = sound.readf(frames.data(), 1024)) {
        for (auto from = frames.begin(); from < frames.begin() + count * channels; from += channels)
            mono.push_back(std::accumulate(from, from + channels, 0.F) / float(channels));
        if (std::ssize(mono) > longestRecording * rate)
            throw UsageError(fmt::format("it is too long: it lasts more than {} s, and a line may last {} s",
                                         longestRecording, maxLineSeconds));
    }
    return resampled(mono, rate);
}

}  // namespace sixiron
