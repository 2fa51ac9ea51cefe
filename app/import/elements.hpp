#pragma once

#include "app/import/drawing.hpp"

#include <QTransform>

namespace sixiron {

/// Turns what a drawing marks into a hole's elements, and lists what it cannot use.
class ElementImport {
public:
    /// Adds every element but the shapes. `transform` takes the drawing to the hole, which has its width.
    ElementImport(const Drawing& drawing, const QTransform& transform, ImportedHole& imported);

    /// The shape that a figure is, without its points. A belt or spring gets a material of its own, which
    /// goes into ImportedHole::materials.
    Shape shapeOf(const Figure& figure, const Planet& planet);

private:
    /// A marked thing in the hole's pixels.
    struct Placed {
        const Marked* marked = nullptr;
        QRectF box{};
        QPolygonF points{};  ///< None for a point. A closed outline does not repeat its first.
        bool isLine = false;
        Settings settings{};
    };

    void addPortals(std::vector<Placed> ends);
    void add(const Placed& placed, const QPolygonF& places, double radius);
    void set(std::span<const Field> fields, const Settings& settings, const std::string& where,
             bool listUnknown);
    std::string switchCalled(const std::string& name) const;
    std::string switchFor(const Figure& figure);
    std::string livelyMaterial(const Figure& figure, const Planet& planet);

    ImportedHole& imported_;
    Hole& hole_;
    std::map<std::string, std::string> switchIds_;  ///< Each switch's name, by its id.
};

}  // namespace sixiron
