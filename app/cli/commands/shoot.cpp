#include "app/services/shoot.hpp"
#include "app/cli/command.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

/// A line for each event, as far as they are worth reading, and one for the hazard.
std::string details(const PlayedStroke& stroke) {
    constexpr std::size_t mostEvents = 40;
    const std::vector<Event>& events = stroke.path.events;
    std::string text;
    for (const Event& event : std::span(events).first(std::min(events.size(), mostEvents))) {
        const std::string_view name = event.name();
        const char* verb = name == "portal"   ? "goes through"
                           : name == "switch" ? "sets"
                           : name == "coin"   ? "takes"
                                              : "breaks";
        text += fmt::format("  frame {}: {} {} {}\n", event.frame + 1, verb, event.origin.kind,
                            event.origin.index + 1);
    }
    if (events.size() > mostEvents)
        text += fmt::format("  and {}\n", counted(events.size() - mostEvents, "more event"));
    if (!stroke.hazard.empty())
        text += fmt::format("  frame {}: {}\n", stroke.path.length(),
                            stroke.hazard == "crushed"      ? "is crushed by a mover"
                            : stroke.hazard == "black hole" ? "is swallowed by a black hole"
                            : stroke.hazard == "mover"      ? "touches a hazard mover"
                                                            : "touches " + stroke.hazard);
    return text;
}

Result run(Call& call) {
    const std::vector<Shot> shots = call.shots();
    const ShootOptions options{call.point("--from"), call.text("--engine") == "box2d"};
    const HoleRef ref = call.hole();
    const std::vector<PlayedStroke> strokes = shoot(bakePlayable(call.project(), ref), shots, options);
    if (strokes.size() < shots.size())
        call.note(fmt::format("The ball is holed, so {} not played.",
                              counted(shots.size() - strokes.size(), "shot") +
                                  (shots.size() - strokes.size() == 1 ? " is" : " are")));

    std::string text;
    for (const PlayedStroke& stroke : strokes) {
        const Trajectory& path = stroke.path;
        text += fmt::format("{:<12} {:<7} at {:.2f},{:.2f} after {} and {}\n", formatShots({&stroke.shot, 1}),
                            outcomeName(path.outcome), path.end().x, path.end().y,
                            counted(path.frames.size(), "frame"), counted(path.impacts.size(), "contact"));
        text += details(stroke);
    }
    const int score = countStrokes(strokes);
    const bool holed = strokes.back().path.outcome == Outcome::Holed;
    text += fmt::format("{}: {} {}\n", call.holeLabel(ref), holed ? "holed in" : "not holed after",
                        counted(static_cast<std::size_t>(score), "stroke"));
    JsonMembers json = strokesJson(strokes);
    json.emplace(json.begin(), "hole", call.holeNumber(ref));
    return {json, text};
}

const Registration registration({
    .name = "shoot",
    .summary = "Play shots one after another, and tell where the ball goes",
    .options =
        {projectOption,
         holeOption,
         {"--shots", "A:P,...",
          "ANGLE:POWER or ANGLE:POWER@CLOCK. Angle 0-255 (0 is right, 64 is up), power 1-64, clock 0-1023",
          true},
         {"--from", "X,Y", "Start the ball at this point instead of the tee"},
         Option{"--engine", "NAME", "fixed (the C64's; the default) or box2d"}.among({"fixed", "box2d"})},
    .examples =
        {"sixiron shoot first-tee.golf.json --hole 1 --shots 32:50,20:12",
         "sixiron shoot first-tee.golf.json --hole 2 --shots 0:8 --from 250,120 --engine box2d --json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
