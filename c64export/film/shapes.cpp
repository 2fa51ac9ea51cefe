#include "c64export/film/shapes.hpp"

#include <algorithm>
#include <random>

namespace sixiron::film {
namespace {

constexpr std::size_t sampleCount = 4000;
constexpr int slightError = 200;  ///< A cell that changes less, or is this near to flat, teaches nothing.
constexpr std::size_t shapesPerRound = 25;
constexpr int refinements = 6;

struct Sample {
    CellErrors errors{};
    Fit best{};  ///< Of the shapes so far.
    int shape = -1;
};

std::vector<Sample> drawSamples(const Footage& footage, bool dither, std::mt19937& random) {
    std::vector<std::pair<std::size_t, int>> changes;
    for (std::size_t picture = 0; picture < footage.stills.size(); ++picture) {
        if (picture > 0 && footage.stills[picture] == footage.stills[picture - 1])
            continue;
        for (int cell = 0; cell < footage.window.columns * footage.window.rows; ++cell)
            if (picture == 0 || difference(patchOf(footage, picture, cell),
                                           patchOf(footage, picture - 1, cell)) > slightError)
                changes.emplace_back(picture, cell);
    }
    std::vector<Sample> samples;
    for (std::size_t tries = 0; !changes.empty() && samples.size() < sampleCount && tries < 8 * sampleCount;
         ++tries) {
        std::swap(changes[random() % changes.size()], changes.back());
        const CellErrors errors(patchOf(footage, changes.back().first, changes.back().second), dither);
        changes.pop_back();
        if (const Fit flat = errors.flat(); flat.error > slightError)
            samples.push_back({errors, flat});
    }
    return samples;
}

/// The colour that the most cells have a use for.
Colour commonest(const std::vector<Sample>& samples) {
    std::array<int, colourCount> users{};
    for (const Sample& sample : samples) {
        std::array<int, colourCount> pixels{};
        for (std::size_t pixel = 0; pixel < cellPixels; ++pixel)
            ++pixels[leastOf(sample.errors.at(pixel))];
        for (std::size_t colour = 0; colour < colourCount; ++colour)
            users[colour] += pixels[colour] > 1 ? 1 : 0;
    }
    return static_cast<Colour>(std::ranges::max_element(users) - users.begin());
}

/// Offers each sample the shapes from `first` on.
void assign(std::vector<Sample>& samples, const Stock& stock, std::size_t first) {
    for (Sample& sample : samples) {
        const ShapeErrors trial(sample.errors, stock.background);
        for (std::size_t shape = first; shape < stock.shapes.size(); ++shape) {
            const InkErrors errors = trial.of(stock.shapes[shape]);
            if (const int error = errors.least(); error < sample.best.error) {
                sample.best = {errors.coloured(stock.shapes[shape].shape), error};
                sample.shape = static_cast<int>(shape);
            }
        }
    }
}

/// Adds the shapes of some samples, which are the likelier to be drawn the more they would gain.
bool addShapes(Stock& stock, const std::vector<Sample>& samples, std::mt19937& random) {
    std::vector<Fit> ideals;
    std::vector<std::uint32_t> gains{0};
    for (const Sample& sample : samples) {
        ideals.push_back(sample.errors.spelt(stock.background, 1));
        gains.push_back(gains.back() +
                        static_cast<std::uint32_t>(std::max(0, sample.best.error - ideals.back().error)));
    }
    const std::size_t before = stock.shapes.size();
    for (std::size_t i = 0; i < shapesPerRound && gains.back() > 0 && stock.shapes.size() < shapeCount; ++i) {
        const auto drawn = std::ranges::upper_bound(gains, random() % gains.back()) - gains.begin() - 1;
        const Shape& shape = ideals[static_cast<std::size_t>(drawn)].cell.bits;
        if (std::ranges::find(stock.shapes, shape, &Stencil::shape) == stock.shapes.end())
            stock.shapes.emplace_back(shape);
    }
    return stock.shapes.size() > before;
}

/// Gives each pixel of each shape the ink that serves its samples best, in the colours that they chose.
void refine(Stock& stock, std::vector<Sample>& samples) {
    std::vector<std::array<std::array<int, 4>, cellPixels>> errors(stock.shapes.size());
    for (Sample& sample : samples) {
        const std::array<Colour, 4> inks = inksOf(sample.best.cell, stock.background);
        for (std::size_t pixel = 0; pixel < cellPixels && sample.shape >= 0; ++pixel)
            for (std::size_t ink = 0; ink < inks.size(); ++ink)
                errors[static_cast<std::size_t>(sample.shape)][pixel][ink] +=
                    sample.errors.at(pixel)[inks[ink]];
        sample = {sample.errors, sample.errors.flat()};
    }
    for (std::size_t number = 0; number < errors.size(); ++number) {
        Shape shape{};
        for (std::size_t pixel = 0; pixel < cellPixels; ++pixel) {
            const std::array<int, 4>& byInk = errors[number][pixel];
            std::size_t best = inkAt(stock.shapes[number].shape, pixel);
            for (std::size_t ink = 0; ink < byInk.size(); ++ink)
                best = byInk[ink] < byInk[best] ? ink : best;
            shape[pixel / 4] = static_cast<std::uint8_t>(shape[pixel / 4] << 2U | best);
        }
        stock.shapes[number] = Stencil(shape);
    }
    assign(samples, stock, 0);
}

}  // namespace

Stock learnStock(const Footage& footage, bool dither, const SearchControl& control) {
    std::mt19937 random;
    std::vector<Sample> samples = drawSamples(footage, dither, random);
    Stock stock{commonest(samples), {Stencil(solid)}};
    for (std::size_t known = 1; addShapes(stock, samples, random); known = stock.shapes.size())
        assign(samples, stock, known);
    for (int round = 0; round < refinements; ++round) {
        control.report("encoding the film", 0);
        refine(stock, samples);
    }
    return stock;
}

}  // namespace sixiron::film
