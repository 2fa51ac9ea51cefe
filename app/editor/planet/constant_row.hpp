#pragma once

#include "app/editor/document/document.hpp"

#include <QWidget>

class QLabel;
class QSlider;

namespace sixiron {

class NumberField;

/// A constant's number and slider, and under them what the C64 gets. A number that the engine cannot hold is
/// refused, with the range that it can.
class ConstantRow : public QWidget {
public:
    struct Info {
        QString name{};  ///< Also the field's object name.
        QString unit{};
        Range slider{};  ///< The useful part of the range.
        QString tip{};
    };

    /// `apply` makes the edit.
    ConstantRow(Document& document, Info info, std::function<void(double, Step)> apply);

    /// `why` ends the refusal if the range is narrower than usual.
    void display(double value, Range allowed, const QString& onC64, const QString& why = {});

private:
    void typed(double value);
    void slid(int position);

    Info info_;
    std::function<void(double, Step)> apply_;
    NumberField* field_;
    QSlider* slider_;
    QLabel* note_;
    double value_ = 0;
    Range allowed_;
    QString why_;
    bool interrupted_ = false;  ///< The rest of this drag is ignored.
};

}  // namespace sixiron
