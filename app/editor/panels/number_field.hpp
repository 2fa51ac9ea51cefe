#pragma once

#include "app/editor/panels/widgets.hpp"

#include <QDoubleSpinBox>

namespace sixiron {

/// A spin box that takes both 3.7 and 3,7 in any locale, and shows no trailing zeros. valueChanged() comes
/// on Enter, on leaving the field and on each step, not on each key.
class NumberField : public WheelShy<QDoubleSpinBox> {
public:
    NumberField(Range range, int decimals, const QString& unit = {});

    /// Sets the value without emitting valueChanged().
    void display(double value);

    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double value) const override;
    void fixup(QString& text) const override;

protected:
    bool event(QEvent* event) override;

private:
    QString bare(QString text) const;
};

}  // namespace sixiron
