#pragma once

#include "app/services/sweep.hpp"

#include <QWidget>

namespace sixiron {

/// What the Tune view's two plots show. It outlives them.
struct SweepPicture {
    Sweep sweep{};
    bool stale = false;                   ///< The planet has changed since.
    double own = 0;                       ///< The planet's value.
    std::size_t hole = 0;                 ///< The current one, counted on its planet.
    std::optional<std::size_t> marked{};  ///< The trial under the pointer or the keyboard's cursor.
};

/// Something of each trial against its value, over the band in which the planet is playable.
class SweepPlot : public QWidget {
public:
    enum class Shows { Scores, Divergence };

    SweepPlot(Shows shows, const SweepPicture& picture);

    std::function<void(std::optional<std::size_t> trial)> marked;
    std::function<void(std::size_t trial)> chosen;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Curve {
        QString name;
        QColor colour;
        bool bold = false;
        std::vector<std::optional<double>> heights{};  ///< One for each trial.
    };

    std::vector<Curve> curves() const;
    QRectF area() const;
    double xOf(double value) const;
    std::optional<std::size_t> trialAt(double x) const;
    void paintBand(QPainter& painter) const;
    void paintAxes(QPainter& painter, const Scale& heights) const;
    void paintCurve(QPainter& painter, const Curve& curve, const Scale& heights) const;
    void paintBreaks(QPainter& painter, const std::vector<Curve>& holes) const;
    void paintLegend(QPainter& painter, const std::vector<Curve>& curves) const;

    Shows shows_;
    const SweepPicture& picture_;
};

}  // namespace sixiron
