#include "app/editor/document/arrange.hpp"

#include "app/editor/document/geometry.hpp"
#include "app/editor/document/starter.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"

#include <QClipboard>
#include <QGuiApplication>

namespace sixiron {
namespace {

void carryOn(Shape& shape, double oldSide, double newSide) {
    const std::vector<Point> points = std::exchange(shape.points, {});
    const std::vector<int> corners = std::exchange(shape.corners, {});
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto add = [&](Point point) {
            if (std::ranges::count(corners, int(i)) > 0)
                shape.corners.push_back(int(shape.points.size()));
            shape.points.push_back(point);
        };
        const Point point = points[i];
        if (point.x < oldSide || point.x >= newSide) {
            add(point);
            continue;
        }
        // The point where the surface met the side stays, so the ground that was there keeps its slope.
        const bool onSurface = point.y < screenHeight;
        if (onSurface && points[(i + points.size() - 1) % points.size()].x < oldSide)
            add(point);
        add({newSide, point.y});
        if (onSurface && points[(i + 1) % points.size()].x < oldSide)
            add(point);
    }
}

}  // namespace

void setScreens(Hole& hole, int screens) {
    const int oldWidth = hole.width();
    hole.screens = screens;
    if (hole.width() > oldWidth) {
        for (Shape& shape : hole.shapes)
            if (boundsOf(shape.points).left() < oldWidth)
                carryOn(shape, oldWidth, hole.width());
        return;
    }
    for (Point* marker : {&hole.tee, &hole.cup})
        if (marker->x > hole.width() - sideMargin)
            marker->x = hole.width() - (marker == &hole.cup ? 4 : 8) * sideMargin;
    liftMarkers(hole);
}

void bringMaterials(const Hole& hole, const Planet& from, Planet& to) {
    for (const std::string& name : materialsInUse(hole)) {
        if (findMaterial(to, name) || !from.materials.contains(name))
            continue;
        to.materials[name] = from.materials.at(name);
        if (from.look.materials.contains(name))
            to.look.materials[name] = from.look.materials.at(name);
    }
}

HoleRef moveHole(Project& project, HoleRef from, HoleRef to) {
    Planet& source = project.planets[from.planet];
    Planet& target = project.planets[to.planet];
    Hole hole = std::move(source.holes[from.hole]);
    source.holes.erase(source.holes.begin() + static_cast<std::ptrdiff_t>(from.hole));
    if (from.planet == to.planet && from.hole < to.hole)
        --to.hole;
    bringMaterials(hole, source, target);
    target.holes.insert(target.holes.begin() + static_cast<std::ptrdiff_t>(to.hole), std::move(hole));
    return to;
}

std::size_t movePlanet(Project& project, std::size_t from, std::size_t to) {
    Planet planet = std::move(project.planets[from]);
    project.planets.erase(project.planets.begin() + static_cast<std::ptrdiff_t>(from));
    if (from < to)
        --to;
    project.planets.insert(project.planets.begin() + static_cast<std::ptrdiff_t>(to), std::move(planet));
    return to;
}

std::set<HoleRef> changedHoles(const Project& before, const Project& after) {
    std::set<HoleRef> changed;
    for (std::size_t p = 0; p < after.planets.size(); ++p) {
        const Planet& planet = after.planets[p];
        const bool samePlanet = p < before.planets.size() &&
                                strengthOn(planet, before) == strengthOn(planet, after) &&
                                withoutHoles(before.planets[p]) == withoutHoles(planet);
        for (std::size_t h = 0; h < planet.holes.size(); ++h)
            if (!samePlanet || h >= before.planets[p].holes.size() ||
                before.planets[p].holes[h] != planet.holes[h])
                changed.insert({p, h});
    }
    return changed;
}

void copyToClipboard(Hole hole, const Planet& planet) {
    Project carrier;
    carrier.planets.push_back(withoutHoles(planet));
    carrier.planets[0].holes.push_back(std::move(hole));
    QGuiApplication::clipboard()->setText(QString::fromStdString(writeProject(carrier)));
}

std::optional<Planet> planetOnClipboard() {
    try {
        Project carrier = readProject(QGuiApplication::clipboard()->text().toStdString()).project;
        if (!carrier.planets.empty() && !carrier.planets[0].holes.empty())
            return std::move(carrier.planets[0]);
        return std::nullopt;
    } catch (const ReadError&) {
        return std::nullopt;
    }
}

}  // namespace sixiron
