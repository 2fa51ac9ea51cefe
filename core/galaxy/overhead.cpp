#include "core/galaxy/site.hpp"

namespace sixiron {

int Site::crest(int from, int to) const {
    int row = screenHeight;
    const auto take = [&](const std::vector<Point>& outline, double below) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point a = outline[i];
            const Point b = outline[std::min(i + 1, outline.size() - 1)];
            if (std::max(a.x, b.x) >= from && std::min(a.x, b.x) <= to)
                row = std::min(row, int(std::min(a.y, b.y) + below));
        }
    };
    take(points(skyline), 0);
    for (const std::vector<Shape>* shapes : {&behind, &hole.shapes})
        for (const Shape& shape : *shapes)
            if (shape.material != "air" && shape.openedBy.empty())
                take(shape.points, 0);
    // A ceiling may come nearer to these than to the ground.
    for (const Peg& peg : hole.pegs)
        take({peg.at}, 24);
    for (const Mover& mover : hole.movers)
        take(mover.path, 24);
    return row;
}

void addPegs(Site& site) {
    const int x = site.at(50);
    const int y = std::max(site.crest(site.left, site.right) - site.dice.between(24, 44), 56);
    const std::array<Site::Corners, 4> groups{{
        {{0, 12}, {0, 0}, {0, -12}, {0, -24}},
        {{-28, 8}, {-15, -4}, {0, -8}, {15, -4}, {28, 8}},
        {{0, -24}, {-12, -8}, {12, -8}, {-24, 8}, {0, 8}, {24, 8}},
        {{-24, 10}, {-8, -2}, {8, -14}, {24, -26}},
    }};
    const Site::Corners& group = site.dice.pick(groups);
    if (site.hole.pegs.size() + group.size() <= maxPegs)
        for (const Site::Corner offset : group)
            site.hole.pegs.push_back({{double(x + offset.x), double(y + offset.y)}});
}

void addMover(Site& site) {
    static constexpr std::array<std::string_view, 3> looks{"pigeon", "alien", "saucer"};
    const int y = std::max(site.crest(site.left, site.right) - site.dice.between(30, 56), 48);
    const std::array<Site::Corners, 3> paths{{
        {{site.at(5), y}, {site.at(95), y}},
        {{site.at(50), y - 20}, {site.at(50), y + 16}},
        {{site.at(10), y}, {site.at(50), y - 18}, {site.at(90), y}, {site.at(50), y + 14}},
    }};
    if (site.hole.movers.size() < maxMovers)
        site.hole.movers.push_back({.path = Site::points(site.dice.pick(paths)),
                                    .period = site.dice.percent(50) ? 128 : 256,
                                    .look = std::string(site.dice.pick(looks))});
}

void addCeiling(Site& site) {
    const int width = site.hole.width();
    const int headroom = 60 - site.request.level / 4;
    Site::Corners outline{{width, 0}, {0, 0}};
    bool hanging = false;
    for (int x = 0; x < width; x += site.dice.between(20, 44), hanging = !hanging) {
        const int lowest = site.crest(x - 28, x + 28) - headroom;
        const int lift = hanging ? site.dice.between(0, 12) : site.dice.between(20, 44);
        outline.push_back({x, std::max(lowest - lift, hanging ? 28 : 20)});
    }
    outline.push_back({width, outline.back().y});
    site.addBehind(site.request.geology.stone, outline, site.smooth);
}

}  // namespace sixiron
