#pragma once

#include "app/editor/canvas/swatches.hpp"
#include "core/galaxy/galaxy.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

#include <bitset>
#include <functional>

namespace sixiron {

/// A galaxy's planets at their places, each in the colour of its ground and as large as its gravity.
class StarChart : public QWidget {
public:
    using Lit = std::bitset<planetsInGalaxy>;

    /// `planets` must outlive the chart. `choose` gets the index of a lit planet that is clicked.
    StarChart(const std::vector<GalaxyPlanet>& planets, std::function<void(int)> choose)
        : planets_(planets), choose_(std::move(choose)) {
        setMinimumSize(300, 300);
        setMouseTracking(true);
        setAccessibleName("Star chart");
    }

    /// `chosen` is an index, or -1.
    void display(const Lit& lit, int chosen) {
        lit_ = lit;
        chosen_ = chosen;
        hovered_ = -1;
        update();
    }

    QPointF placeOf(const GalaxyPlanet& world) const {
        constexpr double margin = 14;
        return {margin + (width() - 2 * margin) * world.x / 255,
                margin + (height() - 2 * margin) * world.y / 255};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(10, 12, 28));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const GalaxyPlanet& world : planets_) {
            const int colour = world.planet.look.materials.at(world.geology.ground).colour.value();
            painter.setBrush(isLit(world) ? paletteColour(colour).lighter(140) : QColor(44, 48, 70));
            const double radius = isLit(world) ? 2 + world.planet.gravity / 7 : 1.5;
            painter.drawEllipse(placeOf(world), radius, radius);
        }
        painter.setBrush(Qt::NoBrush);
        constexpr std::size_t mostLabels = 12;
        for (const GalaxyPlanet& world : planets_) {
            const bool marked = world.index == chosen_ || world.index == hovered_;
            painter.setPen(world.index == chosen_ ? QColor(255, 220, 90) : QColor(220, 225, 240));
            if (marked)
                painter.drawEllipse(placeOf(world), 8, 8);
            if (marked || (isLit(world) && lit_.count() <= mostLabels))
                drawName(painter, world);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        hovered_ = planetNear(event->position());
        update();
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const int index = planetNear(event->position()); index >= 0)
            choose_(index);
    }

    void leaveEvent(QEvent*) override { display(lit_, chosen_); }

private:
    bool isLit(const GalaxyPlanet& world) const { return lit_[std::size_t(world.index)]; }

    int planetNear(QPointF point) const {
        std::pair nearest{24.0, -1};
        for (const GalaxyPlanet& world : planets_)
            if (isLit(world))
                nearest = std::min(nearest, {QLineF(point, placeOf(world)).length(), world.index});
        return nearest.second;
    }

    void drawName(QPainter& painter, const GalaxyPlanet& world) const {
        const QString name = QString::fromStdString(world.planet.name);
        const QPointF place = placeOf(world);
        const int length = fontMetrics().horizontalAdvance(name);
        painter.drawText(place + QPointF(place.x() + 12 + length > width() ? -12 - length : 12, 4), name);
    }

    const std::vector<GalaxyPlanet>& planets_;
    std::function<void(int)> choose_;
    Lit lit_;
    int chosen_ = -1;
    int hovered_ = -1;
};

}  // namespace sixiron
