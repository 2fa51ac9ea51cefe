#include "core/compare/true_ground.hpp"

#include "core/compare/vector_math.hpp"

namespace sixiron {

using namespace vectors;

namespace {

constexpr int cellSize = 8;
constexpr std::size_t rows = screenHeight / cellSize;

/// The outer cells also hold all that lies beyond them.
std::size_t cellOf(double coordinate, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(coordinate / cellSize, 0.0, double(count - 1)));
}

}  // namespace

TrueGround::TrueGround(const Bake& bake)
    : width_(bake.hole.width), walls_(bake.hole.walls), columns_(std::size_t(bake.hole.width / cellSize)),
      cells_(columns_ * rows) {
    add(bake.outline, fixedGround);
    for (std::size_t i = 0; i < bake.gates.size(); ++i)
        add(bake.gates[i].outline, int(i));
}

void TrueGround::add(const Outline& outline, int gate) {
    for (const Loop& loop : outline)
        for (std::size_t i = 0; i < loop.vertices.size(); ++i) {
            const Point a = loop.vertices[i].toPoint();
            const Point b = loop.vertices[(i + 1) % loop.vertices.size()].toPoint();
            if (a == b)
                continue;
            for (auto y = row(std::min(a.y, b.y) - range); y <= row(std::max(a.y, b.y) + range); ++y)
                for (auto x = column(std::min(a.x, b.x) - range); x <= column(std::max(a.x, b.x) + range);
                     ++x)
                    cells_[y * columns_ + x].push_back({a, b - a, loop.materials[i], gate});
        }
}

TrueGround::Nearest TrueGround::nearest(Point point, int gate) const {
    point.y = std::max(point.y, -outlineMargin / 2.0);  // All is alike from there up.
    Nearest best;
    const auto offer = [&best](Point away, int material) {
        const double distance = norm(away);
        if (distance < best.distance && distance > 0)
            best = {distance, away * (1 / distance), material};
    };
    for (const Edge& edge : cells_[row(point.y) * columns_ + column(point.x)])
        if (edge.gate == gate)
            offer(offEdge(point - edge.from, edge.along), edge.material);
    if (walls_ && gate == fixedGround)
        offer({point.x < width_ / 2 ? point.x : point.x - width_, 0}, wallMaterial);
    return best;
}

std::size_t TrueGround::column(double x) const {
    return cellOf(x, columns_);
}

std::size_t TrueGround::row(double y) {
    return cellOf(y, rows);
}

}  // namespace sixiron
