#include "core/terrain/ground.hpp"

#include "core/math/angles.hpp"

#include "core/terrain/clipping.hpp"
#include <algorithm>

namespace sixiron {
namespace {

using clip::combine;
using clip::rectangle;

constexpr std::int64_t bottom = std::int64_t{screenHeight} * unitsPerPixel;
constexpr std::int64_t stripWidth = std::int64_t{16} * unitsPerPixel;
constexpr std::int64_t carryOn = std::int64_t{outlineMargin} * unitsPerPixel;

clip::Path toPath(const Polygon& polygon) {
    clip::Path path;
    for (const Vertex vertex : polygon)
        path.emplace_back(vertex.x, vertex.y);
    return path;
}

clip::Paths toPaths(const std::vector<Polygon>& polygons) {
    clip::Paths paths;
    for (const Polygon& polygon : polygons)
        paths.push_back(toPath(polygon));
    return paths;
}

std::vector<Polygon> toPolygons(const clip::Paths& paths) {
    std::vector<Polygon> polygons;
    for (const clip::Path& path : paths) {
        Polygon& polygon = polygons.emplace_back();
        for (const clip::IntPoint point : path)
            polygon.push_back({point.X, point.Y});
    }
    return polygons;
}

/// Layers in a row that all add, or all cut, go through the clipper together.
struct Run {
    bool cuts = false;
    clip::Paths paths;
};

/// Each run costs as much as all the ground so far, so a long list is halved: its second half cuts the first
/// at one go, and adds what it would leave of its own.
clip::Paths lay(clip::Paths solid, std::span<const Run> runs) {
    constexpr std::size_t fewRuns = 32;
    if (runs.size() <= fewRuns) {
        for (const Run& run : runs)
            solid = combine(solid, run.cuts ? clip::ctDifference : clip::ctUnion, run.paths);
        return solid;
    }
    const std::span<const Run> later = runs.subspan(runs.size() / 2);
    clip::Paths cuts;
    for (const Run& run : later)
        if (run.cuts)
            cuts.insert(cuts.end(), run.paths.begin(), run.paths.end());
    solid = combine(lay(std::move(solid), runs.first(runs.size() / 2)), clip::ctDifference, cuts);
    return combine(solid, clip::ctUnion, lay({}, later));
}

template <class Visit>
void forEachEdge(const Polygon& polygon, Visit visit) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        visit(polygon[i], polygon[(i + 1) % polygon.size()]);
}

/// Where the edge crosses the vertical at x. The same for either direction of the edge.
std::optional<std::int64_t> heightAt(Vertex a, Vertex b, std::int64_t x) {
    if (a.x > b.x)
        std::swap(a, b);
    if (x < a.x || x >= b.x)
        return std::nullopt;
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

/// The first pixel whose centre is not before `units`, held to least..most.
int pixelFrom(std::int64_t units, int least, int most) {
    return static_cast<int>(std::clamp<std::int64_t>((units + unitsPerPixel / 2 - 1) >> 8, least, most));
}

}  // namespace

Ground::Ground(int width)
    : right_(std::int64_t{width} * unitsPerPixel), strips_(static_cast<std::size_t>(right_ / stripWidth)) {}

std::size_t Ground::stripOf(std::int64_t x) const {
    return static_cast<std::size_t>(std::clamp<std::int64_t>(x, 0, right_ - 1) / stripWidth);
}

void Ground::add(std::span<const Layer> layers) {
    const clip::Paths picture{rectangle(0, 0, right_, bottom)};
    std::vector<Run> runs;
    for (const Layer& layer : layers) {
        if (layer.decor)
            continue;
        const bool cuts = layer.material == Layer::air;
        for (clip::Path& path : combine({toPath(layer.polygon)}, clip::ctIntersection, picture)) {
            if (runs.empty() || runs.back().cuts != cuts)
                runs.push_back({cuts, {}});
            runs.back().paths.push_back(std::move(path));
        }
        if (cuts)
            continue;
        forEachEdge(layer.polygon, [&](Vertex from, Vertex to) {
            for (std::size_t strip = stripOf(std::min(from.x, to.x));
                 strip <= stripOf(std::max(from.x, to.x)); ++strip)
                strips_[strip].push_back({from, to, layerCount_, layer.material});
        });
        ++layerCount_;
    }
    borders_ = toPolygons(lay(toPaths(borders_), runs));
}

std::vector<std::int64_t> Ground::crossings(std::int64_t x) const {
    std::vector<std::int64_t> heights;
    for (const Polygon& border : borders_)
        forEachEdge(border, [&](Vertex from, Vertex to) {
            if (const auto y = heightAt(from, to, x))
                heights.push_back(*y);
        });
    std::sort(heights.begin(), heights.end());
    return heights;
}

int Ground::materialAt(Vertex point) const {
    point = {std::clamp<std::int64_t>(point.x, 1, right_ - 1),
             std::clamp<std::int64_t>(point.y, 1, bottom - 1)};
    const std::vector<LayerEdge>& edges = strips_[stripOf(point.x)];
    int winding = 0;
    for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) {
        if (const auto y = heightAt(edge->from, edge->to, point.x); y && *y <= point.y)
            winding += edge->from.x < edge->to.x ? 1 : -1;
        const bool lastOfLayer = edge + 1 == edges.rend() || (edge + 1)->layer != edge->layer;
        if (lastOfLayer && winding != 0)
            return edge->material;
    }
    return Layer::air;
}

// Walks just inside the edge a pixel at a time, and splits it where the material changes.
void Ground::addEdges(Loop& loop, Vertex from, Vertex to) const {
    constexpr std::int64_t depth = 8;
    const Vertex along{to.x - from.x, to.y - from.y};
    const std::int64_t length = std::max<std::int64_t>(squareRoot(along.x * along.x + along.y * along.y), 1);
    const auto pointAt = [&](std::int64_t way) {
        return Vertex{from.x + along.x * way / length, from.y + along.y * way / length};
    };
    const auto sample = [&](std::int64_t way, int otherwise) {
        const Vertex point = pointAt(way);
        const int material =
            materialAt({point.x - along.y * depth / length, point.y + along.x * depth / length});
        return material == Layer::air ? otherwise : material;
    };

    // The ends are left out: there the ground may be thinner than `depth`, or belong to the next edge.
    std::int64_t way = std::min<std::int64_t>(unitsPerPixel / 2, length / 2);
    const std::int64_t end = length - way;
    loop.vertices.push_back(from);
    loop.materials.push_back(sample(way, loop.materials.empty() ? 0 : loop.materials.back()));
    while (way < end) {
        const int current = loop.materials.back();
        std::int64_t next = std::min(way + unitsPerPixel, end);
        const int material = sample(next, current);
        if (material != current) {
            while (next - way > 1) {
                const std::int64_t middle = (way + next) / 2;
                (sample(middle, current) == current ? way : next) = middle;
            }
            loop.vertices.push_back(pointAt(next));
            loop.materials.push_back(material);
            next = std::min(next + unitsPerPixel, end);
        }
        way = next;
    }
}

Outline Ground::outline() const {
    clip::Paths beyond;
    for (const Polygon& border : borders_)
        forEachEdge(border, [&](Vertex from, Vertex to) {
            if (from.x == 0 && to.x == 0)
                beyond.push_back(rectangle(-carryOn, to.y, 0, from.y));
            if (from.x == right_ && to.x == right_)
                beyond.push_back(rectangle(right_, from.y, right_ + carryOn, to.y));
            if (from.y == bottom && to.y == bottom)
                beyond.push_back(rectangle(to.x == 0 ? -carryOn : to.x, bottom,
                                           from.x == right_ ? right_ + carryOn : from.x, bottom + carryOn));
            if (from.y == 0 && to.y == 0)
                beyond.push_back(rectangle(from.x == 0 ? -carryOn : from.x, -carryOn,
                                           to.x == right_ ? right_ + carryOn : to.x, 0));
        });

    Outline outline;
    for (const Polygon& border : toPolygons(combine(toPaths(borders_), clip::ctUnion, beyond))) {
        Loop& loop = outline.emplace_back();
        forEachEdge(border, [&](Vertex from, Vertex to) { addEdges(loop, from, to); });
    }
    return outline;
}

void fillPolygons(std::span<const Polygon> polygons, int width,
                  const std::function<void(int, int, int)>& span, int top) {
    struct Crossing {
        int y, x, turn;
        auto operator<=>(const Crossing&) const = default;
    };
    std::vector<Crossing> crossings;
    for (const Polygon& polygon : polygons)
        forEachEdge(polygon, [&](Vertex from, Vertex to) {
            const int end = pixelFrom(std::max(from.y, to.y), top, screenHeight);
            for (int y = pixelFrom(std::min(from.y, to.y), top, screenHeight); y < end; ++y)
                if (const auto x =
                        heightAt({from.y, from.x}, {to.y, to.x}, y * unitsPerPixel + unitsPerPixel / 2))
                    crossings.push_back({y, pixelFrom(*x, 0, width), from.y < to.y ? 1 : -1});
        });
    std::sort(crossings.begin(), crossings.end());
    int winding = 0;
    for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
        winding += crossings[i].turn;
        if (winding != 0)
            span(crossings[i].y, crossings[i].x, crossings[i + 1].x);
    }
}

}  // namespace sixiron
