// The galaxy's random step against the standard library's, and what making a planet costs.
#include "app/services/generate.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <random>

namespace {

using namespace sixiron;

template <typename Work>
double cpuSeconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

template <typename Step>
double nanosecondsAStep(Step step) {
    constexpr int steps = 50'000'000;
    return 1e9 / steps * cpuSeconds([&] {
               std::uint64_t sum = 0;
               for (int i = 0; i < steps; ++i)
                   sum += static_cast<std::uint64_t>(step());
               benchmark::DoNotOptimize(sum);
           });
}

void compareSteps() {
    std::mt19937 twister;
    const double twist = nanosecondsAStep([seed = defaultSeed]() mutable {
        seed.twist();
        return seed.w2;
    });
    const auto report = [&](const char* name, int bits, double time) {
        fmt::print("{:<14}{:2} bits {:6.2f} ns a step {:6.1f}x the twist\n", name, bits, time, time / twist);
    };
    report("Seed::twist", 16, twist);
    report("std::rand", 31, nanosecondsAStep([] { return std::rand(); }));
    report("std::mt19937", 32, nanosecondsAStep([&] { return twister(); }));
}

void timePlanets() {
    const std::vector<GalaxyPlanet> galaxy = makeGalaxy({});
    const GenerateOptions options = generateOptionsFor({});
    for (std::size_t index = 0; index < 8; ++index)
        fmt::print("nine holes for planet {} ({}): {:.1f} s of CPU, all threads together\n", index,
                   galaxy[index].name, cpuSeconds([&] { generatePlanet(galaxy[index], 9, options); }));
}

}  // namespace

int main() {
    compareSteps();
    timePlanets();
}
