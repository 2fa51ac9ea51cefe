#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/compare/divergence.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

JsonOut spreadJson(const Spread& spread) {
    return JsonOut::row(
        {{"median", rounded(spread.median, 6)}, {"p95", rounded(spread.p95, 6)}, {"shots", spread.count}});
}

std::string spreadLine(std::string_view title, const Spread& spread) {
    return spread.count == 0 ? fmt::format("  {:24} no shot to measure\n", title)
                             : fmt::format("  {:24} {:9.4f} {:9.4f} {:6}\n", title, spread.median, spread.p95,
                                           spread.count);
}

JsonOut holeJson(int number, const Divergence& divergence) {
    JsonMembers ladder;
    for (const Model rung : rungs)
        ladder.emplace_back(modelName(rung).key, spreadJson(divergence.added[rung]));
    return JsonOut::object({{"hole", number},
                            {"shots", divergence.shots},
                            {"flight", spreadJson(divergence.flight)},
                            {"first_contact", spreadJson(divergence.firstContact)},
                            {"skim_contact", spreadJson(divergence.skimContact)},
                            {"rest", spreadJson(divergence.rest)},
                            {"same_outcome", rounded(divergence.sameOutcome, 6)},
                            {"ladder", JsonOut::object(ladder)},
                            {"chaos", spreadJson(divergence.added[Model::FinerBox2d])},
                            {"summary", divergence.explain()}});
}

std::string holeText(const std::string& label, const Divergence& divergence) {
    std::string text = fmt::format("{}: {} shots, {:.1f}% with the same outcome\n  {:24} {:>9} {:>9} {:>6}\n",
                                   label, divergence.shots, divergence.sameOutcome * 100, "C64 to Box2D, px",
                                   "median", "p95", "shots");
    text += spreadLine("Flight", divergence.flight) + spreadLine("First contact", divergence.firstContact) +
            spreadLine("  of shots that skim", divergence.skimContact) + spreadLine("Rest", divergence.rest) +
            "  What each model adds at rest\n";
    for (const Model model : allModels)
        if (model != Model::Box2d)
            text += spreadLine(modelName(model).title, divergence.added[model]);
    return text + "  " + divergence.explain() + '\n';
}

Result run(Call& call) {
    const std::vector<HoleRef> refs = call.holes();
    std::vector<Bake> bakes;
    for (const HoleRef ref : refs)
        bakes.push_back(bakePlayable(call.project(), ref));

    JsonItems holes;
    std::string text;
    for (std::size_t i = 0; i < refs.size(); ++i) {
        call.progress("comparing the engines", double(i) / double(refs.size()));
        const Divergence divergence = measureDivergence(bakes[i], call.has("--spin"));
        holes.push_back(holeJson(call.holeNumber(refs[i]), divergence));
        text += (i == 0 ? "" : "\n") + holeText(call.holeLabel(refs[i]), divergence);
    }
    return {{{"holes", JsonOut::array(holes)}}, text};
}

const Registration registration({
    .name = "diverge",
    .summary = "Measure how far the C64's ball parts from Box2D's, and why",
    .options = {projectOption,
                holesOption,
                {"--spin", "", "Let Box2D's ball spin, which the C64's never does"}},
    .examples = {"sixiron diverge first-tee.golf.json",
                 "sixiron diverge first-tee.golf.json --hole 2 --json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
