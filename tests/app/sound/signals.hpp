#pragma once

#include "tests/support/sound_files.hpp"

#include <cmath>
#include <numeric>
#include <span>

namespace sixiron::test {

/// A 16-bit WAV file whose channels are all `sample(seconds)`.
inline std::string wavFile(double seconds, unsigned rate, unsigned channels, const auto& sample) {
    const auto little = [](unsigned value, int bytes) {
        const std::string text = bigEndian(value, bytes);
        return std::string(text.rbegin(), text.rend());
    };
    std::string data;
    for (unsigned i = 0; i < seconds * rate; ++i)
        for (unsigned channel = 0; channel < channels; ++channel)
            data += little(unsigned(std::lround(20000 * sample(double(i) / rate))), 2);
    return "RIFF" + little(unsigned(data.size()) + 36, 4) + "WAVEfmt " + little(16, 4) + little(1, 2) +
           little(channels, 2) + little(rate, 4) + little(2 * rate * channels, 4) + little(2 * channels, 2) +
           little(16, 2) + "data" + little(unsigned(data.size()), 4) + data;
}

inline double tone(double hertz, double seconds) {
    return std::sin(2 * M_PI * hertz * seconds);
}

/// Each sample less the one before, which takes out any offset and drift.
inline std::vector<float> slopes(const auto& samples) {
    std::vector<float> result;
    for (std::size_t i = 1; i < samples.size(); ++i)
        result.push_back(float(samples[i]) - float(samples[i - 1]));
    return result;
}

inline double dot(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.);
}

/// The share of the power that is at one frequency.
inline double shareAt(std::span<const float> samples, double rate, double hertz) {
    double sine = 0, cosine = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sine += samples[i] * tone(hertz, double(i) / rate);
        cosine += samples[i] * tone(hertz, double(i) / rate + 0.25 / hertz);
    }
    return 2 * (sine * sine + cosine * cosine) / double(samples.size()) / dot(samples, samples);
}

}  // namespace sixiron::test
