#pragma once

#include "core/course/shot.hpp"
#include "core/course/world.hpp"

#include <QImage>
#include <QWidget>

#include <span>

namespace sixiron {

/// A cell for every angle and power. The pointer or the arrow keys mark a shot, and a click or Enter chooses
/// it.
class ShotGrid : public QWidget {
public:
    ShotGrid(const QString& name, const QString& about);

    std::function<void()> markChanged;
    std::function<void(Shot)> chosen;

    std::optional<Shot> marked() const;
    /// Where a shot is in the widget.
    QPointF centreOf(Shot shot) const { return centreIn(contentsRect(), shot); }
    /// Large, whatever the size of the widget.
    QImage picture() const;

protected:
    /// Colours the shots at this clock.
    void fill(int clock, const std::function<QColor(Shot)>& colourOf);
    void clear();
    /// Each angle's part of the width, in any unit. They start alike.
    void setWidths(std::span<const double, angleCount> widths);
    /// Says what the colours mean, in the margins around the cells' `area`.
    virtual void paintKey(QPainter& painter, const QRectF& area) const = 0;
    void paintRing(QPainter& painter, const QRectF& area, Shot shot) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF centreIn(const QRectF& area, Shot shot) const;
    /// Where an angle's column begins.
    double edgeIn(const QRectF& area, int angle) const;
    void mark(std::optional<Shot> shot);
    void paint(QPainter& painter, const QRectF& area) const;

    QImage cells_;
    std::array<double, angleCount + 1> edges_{};  ///< Of the columns, from 0 to 1.
    int clock_ = 0;
    std::optional<Shot> marked_;
};

}  // namespace sixiron
