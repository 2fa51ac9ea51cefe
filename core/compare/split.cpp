#include "core/compare/split.hpp"

#include "core/compare/true_shapes.hpp"
#include "core/compare/vector_math.hpp"
#include "core/course/words.hpp"
#include "core/engine/rules.hpp"

#include <fmt/format.h>

namespace sixiron {

using namespace vectors;

namespace {

/// Balls further apart than this have other reasons to meet different things, px.
constexpr double sideBySide = 8;

/// Something that has changed a ball's way.
struct Meeting {
    int frame = 0;
    Origin origin{};
    int material = -1;  ///< Of a belt or spring.

    bool isElement() const { return !origin.kind.empty() || material >= 0; }
    bool isAt(const Meeting& other) const { return origin == other.origin && material == other.material; }
};

/// In the order of their frames.
std::vector<Meeting> meetingsOf(const Bake& bake, const Trajectory& path) {
    std::vector<Meeting> meetings;
    for (const Impact& impact : path.impacts) {
        const BakedMaterial& material = bake.hole.materials[std::size_t(impact.material)];
        const bool lively = impact.origin.kind.empty() && (material.belt != 0 || material.kick != 0);
        meetings.push_back({impact.frame, impact.origin, lively ? impact.material : -1});
    }
    for (int frame = 0; frame < std::min(path.length(), calmFrom - 1); ++frame)
        if (const std::optional<Origin> field = fieldsAt(bake, path.after(frame).at).origin)
            meetings.push_back({frame, *field});
    for (const Event& event : path.events)
        if (event.origin.kind != "coin")
            meetings.push_back({event.frame, event.origin});
    std::ranges::stable_sort(meetings, {}, &Meeting::frame);
    return meetings;
}

std::string nameOf(const BakedHole& hole, const Meeting& meeting) {
    if (meeting.material >= 0) {
        const BakedMaterial& material = hole.materials[std::size_t(meeting.material)];
        return fmt::format("the {} {}", material.kick != 0 ? "spring" : "belt", quote(material.name));
    }
    std::string name = fmt::format("{} {}", meeting.origin.kind, meeting.origin.index + 1);
    for (const Gate& gate : hole.gates)
        if (gate.origin == meeting.origin)
            return gate.breaks != 0 ? "breakable " + name
                                    : fmt::format("a {} ({})", gate.opens != 0 ? "door" : "bridge", name);
    for (const Trigger& trigger : hole.triggers)
        if (trigger.origin == meeting.origin && trigger.effect == Trigger::Effect::Swallows)
            return fmt::format("a black hole ({})", name);
    return name;
}

}  // namespace

std::optional<Split> findSplit(const Bake& bake, const Trajectory& a, const Trajectory& b) {
    const auto apartBefore = [&](int frame) { return norm(a.after(frame).at - b.after(frame).at); };
    int parting = std::max(a.length(), b.length());
    if (apartBefore(parting) <= splitDistance)
        return std::nullopt;
    while (parting > 0 && apartBefore(parting) > splitDistance)
        --parting;

    const std::array meetings{meetingsOf(bake, a), meetingsOf(bake, b)};
    const Meeting* missed = nullptr;
    const Meeting* last = nullptr;
    for (std::size_t ball = 0; ball < meetings.size(); ++ball)
        for (const Meeting& meeting : meetings[ball]) {
            if (meeting.frame <= parting && (!last || meeting.frame > last->frame ||
                                             (meeting.frame == last->frame && meeting.isElement())))
                last = &meeting;
            if (meeting.isElement() && (!missed || meeting.frame < missed->frame) &&
                apartBefore(meeting.frame) <= sideBySide &&
                std::ranges::none_of(meetings[1 - ball],
                                     [&](const Meeting& other) { return other.isAt(meeting); }))
                missed = &meeting;
        }
    const Meeting* cause = missed ? missed : last;
    if (!cause || !cause->isElement())
        return std::nullopt;
    return Split{nameOf(bake.hole, *cause), cause->frame, missed != nullptr};
}

std::string explainSplit(const Split& split) {
    return fmt::format("They split in frame {} at {}{}.", split.frame + 1, split.element,
                       split.missed ? ", which only one of them meets" : "");
}

}  // namespace sixiron
