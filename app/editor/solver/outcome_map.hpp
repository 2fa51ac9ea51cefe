#pragma once

#include "app/editor/solver/survey.hpp"

#include <QImage>
#include <QWidget>

namespace sixiron {

/// Every angle and power, coloured by how the shot ends, with a legend. The pointer or the arrow keys mark
/// a shot, and a click or Enter plays it.
class OutcomeMap : public QWidget {
public:
    OutcomeMap();

    std::function<void()> markChanged;
    std::function<void(Shot)> chosen;

    void display(const std::optional<ShotSurvey>& shots);
    std::optional<Shot> marked() const;
    /// Where a shot is in the widget.
    QPointF centreOf(Shot shot) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF area() const;
    std::optional<Shot> shotUnder(QPointF position) const;
    void mark(std::optional<Shot> shot);
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    QImage cells_;
    std::map<Outcome, int> counts_;
    int clock_ = 0;
    std::optional<Shot> marked_;
};

}  // namespace sixiron
