#include "app/editor/elements/dial.hpp"

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/elements/marks.hpp"

#include <cmath>

namespace sixiron {

Dial radiusDial(const Hole& hole, std::string_view kind, std::size_t index, Point centre, double degrees) {
    const auto fieldIn = [table = &elementKind(kind), index](auto& from) {
        const std::vector<Field> fields = table->fields(from, index);
        return Field(*std::ranges::find(fields, std::string_view("radius"), &Field::key));
    };
    const double radius = *std::get<double*>(fieldIn(hole).value);
    return {"Radius",
            {toQt(centre), toQt(centre) + heading(degrees) * radius},
            [fieldIn](Hole& edited, const QLineF& arm) {
                const Field field = fieldIn(edited);
                *std::get<double*>(field.value) =
                    std::clamp(std::round(arm.length() * 2) / 2, field.range.min, field.range.max);
            }};
}

double signedDegrees(double degrees) {
    return std::round(std::remainder(degrees, 360) * 100) / 100 + 0.0;
}

}  // namespace sixiron
