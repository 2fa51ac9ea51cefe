#include "app/editor/solver/outcome_map.hpp"

#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

struct Key {
    Outcome outcome;
    const char* name;
    QRgb colour;
};

constexpr std::array<Key, 5> legend{{{Outcome::Holed, "holed", 0xfff25a},
                                     {Outcome::Rest, "rest", 0x3f9d5a},
                                     {Outcome::Hazard, "hazard", 0x3b6fe0},
                                     {Outcome::Out, "out", 0x23252b},
                                     {Outcome::Timeout, "timeout", 0xe040c0}}};

/// A rest is lighter the nearer it is to the cup. `share` is what is left of the way there.
QRgb colourOf(Outcome outcome, double share) {
    if (outcome != Outcome::Rest)
        return std::find_if(legend.begin(), legend.end(), [=](Key key) { return key.outcome == outcome; })
            ->colour;
    const double gain = share < 0 ? 0 : 1 - std::sqrt(std::min(share / 1.3, 1.0));
    return qRgb(int(std::lerp(22, 120, gain)), int(std::lerp(66, 220, gain)), int(std::lerp(44, 135, gain)));
}

/// How wide each angle is drawn. A sixteenth of the circle is narrow if it has no ace, and its shots gain
/// little on the cup beside those of the best.
std::array<double, angleCount> widthsFor(const ShotSurvey& shots) {
    constexpr std::size_t sector = angleCount / 16;
    std::array<double, angleCount / sector> gains{};
    std::array<bool, angleCount / sector> aces{};
    for (std::size_t i = 0; i < shots.left.size(); ++i) {
        const std::size_t part = std::size_t(shotAt(int(i)).angle) / sector;
        aces[part] = aces[part] || shots.map.ends[i].outcome == Outcome::Holed;
        if (shots.map.ends[i].outcome == Outcome::Rest && shots.left[i] >= 0)
            gains[part] += std::max(shots.startLeft - shots.left[i], 0.0);
    }
    const double best = std::ranges::max(gains);
    std::array<double, angleCount> widths{};
    for (std::size_t angle = 0; angle < widths.size(); ++angle)
        widths[angle] = aces[angle / sector] || gains[angle / sector] >= best / 4 ? 1 : 0.15;
    return widths;
}

}  // namespace

OutcomeMap::OutcomeMap() : ShotGrid("outcomeMap", "Outcomes by angle and power") {
    setContentsMargins(contentsMargins() + QMargins(0, 0, 0, fontMetrics().height()));
}

void OutcomeMap::display(const std::optional<ShotSurvey>& shots) {
    counts_ = shots ? shots->counts : std::map<Outcome, int>();
    if (!shots)
        return clear();
    setWidths(widthsFor(*shots));
    fill(shots->map.clock, [&](Shot shot) {
        const auto index = static_cast<std::size_t>(shotIndex(shot));
        return colourOf(shots->map.ends[index].outcome, shots->left[index] / std::max(shots->startLeft, 1.0));
    });
}

void OutcomeMap::paintKey(QPainter& painter, const QRectF& area) const {
    const int line = fontMetrics().height();
    QPointF at(area.left(), height() - line);
    for (const Key& key : legend) {
        if (!counts_.contains(key.outcome))
            continue;
        const QString text = QString("%1 %2").arg(counts_.at(key.outcome)).arg(key.name);
        const QRectF swatch(at + QPointF(0, line / 2.0 - 4), QSizeF(9, 9));
        painter.fillRect(swatch.adjusted(-1, -1, 1, 1), palette().placeholderText());
        painter.fillRect(swatch, QColor(key.colour));
        painter.drawText(QRectF(at + QPointF(13, 0), QSizeF(width(), line)), text);
        at.rx() += fontMetrics().horizontalAdvance(text) + 21;
    }
}

}  // namespace sixiron
