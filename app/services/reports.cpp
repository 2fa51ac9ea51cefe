#include "app/services/reports.hpp"

#include "app/services/paths.hpp"

namespace sixiron {
namespace {

JsonOut strokeJson(const PlayedStroke& stroke) {
    JsonItems frames;
    for (std::size_t i = 0; i < stroke.path.frames.size(); ++i) {
        const Point at = stroke.path.frames[i].at;
        JsonMembers frame{{"x", at.x}, {"y", at.y}};
        if (!stroke.states.empty())
            frame.emplace_back("state", ballHex(stroke.states[i]));
        frames.push_back(JsonOut::row(frame));
    }
    JsonItems contacts;
    for (std::size_t i = 0; i < stroke.path.impacts.size(); ++i) {
        const Impact& impact = stroke.path.impacts[i];
        contacts.push_back(JsonOut::row({{"frame", impact.frame},
                                         {"x", impact.at.x},
                                         {"y", impact.at.y},
                                         {"normal_deg", impact.normalDegrees()},
                                         {"material", stroke.materials[i]}}));
    }
    JsonItems events;
    for (const Event& event : stroke.path.events)
        events.push_back(
            JsonOut::row({{"frame", event.frame}, {"kind", event.name()}, {"index", event.origin.index}}));
    JsonMembers members({{"shot", formatShots({&stroke.shot, 1})},
                         {"outcome", outcomeName(stroke.path.outcome)},
                         {"from", JsonOut::array({stroke.path.launched.at.x, stroke.path.launched.at.y})},
                         {"frames", JsonOut::array(frames)},
                         {"contacts", JsonOut::array(contacts)},
                         {"events", JsonOut::array(events)}});
    if (!stroke.hazard.empty())
        members.emplace(members.begin() + 2, "hazard", stroke.hazard);
    return JsonOut::object(members);
}

}  // namespace

JsonOut problemsJson(std::span<const Problem> problems) {
    return listJson(problems, [](const Problem& problem) {
        JsonMembers members{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                            {"path", problem.path},
                            {"message", problem.message}};
        if (problem.at) {
            members.emplace_back("x", problem.at->x);
            members.emplace_back("y", problem.at->y);
        }
        return JsonOut::row(members);
    });
}

JsonMembers exportJson(const Export& done, const Kept& kept) {
    return {{"files", listJson(done.files, [](const OutputFile& file) { return utf8(file.path); })},
            {"backups", listJson(kept.backups, utf8)},
            {"problems", problemsJson(done.warnings)},
            {"films", listJson(done.films, [](const std::shared_ptr<const Reel>& reel) {
                 return JsonOut::row({{"seconds", reel->seconds},
                                      {"pictures", reel->pictures},
                                      {"bytes", reel->bytes.size()},
                                      {"psnr", reel->quality.film},
                                      {"stills_psnr", reel->quality.stills}});
             })}};
}

JsonMembers checkJson(const Project& project, const ProjectCheck& check) {
    JsonItems holes;
    for (const HoleCheck& hole : check.holes)
        holes.push_back(JsonOut::row({{"hole", holeNumber(project, hole.ref)},
                                      {"name", project.planets[hole.ref.planet].holes[hole.ref.hole].name},
                                      {"normal_bytes", hole.normalBytes},
                                      {"packed_bytes", hole.packedBytes},
                                      {"memory_bytes", hole.memoryBytes}}));
    return {{"problems", problemsJson(check.problems)},
            {"holes", JsonOut::array(holes)},
            {"hole_budget", check.budgetBytes}};
}

JsonMembers strokesJson(std::span<const PlayedStroke> strokes) {
    return {{"strokes", countStrokes(strokes)},
            {"holed", !strokes.empty() && strokes.back().path.outcome == Outcome::Holed},
            {"shots", listJson(strokes, strokeJson)}};
}

}  // namespace sixiron
