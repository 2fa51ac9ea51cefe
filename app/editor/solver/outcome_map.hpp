#pragma once

#include "app/editor/panels/shot_grid.hpp"
#include "app/editor/solver/survey.hpp"

namespace sixiron {

/// Every shot coloured by how it ends, with a legend.
class OutcomeMap : public ShotGrid {
public:
    OutcomeMap();

    void display(const std::optional<ShotSurvey>& shots);

private:
    void paintKey(QPainter& painter, const QRectF& area) const override;

    std::map<Outcome, int> counts_;
};

}  // namespace sixiron
