#include "app/editor/planet/constant_row.hpp"

#include "app/editor/panels/number_field.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"

#include <QLabel>
#include <QSlider>

namespace sixiron {
namespace {

constexpr double notches = 100;  ///< Of the slider, in one unit.

}  // namespace

ConstantRow::ConstantRow(Document& document, Info info, std::function<void(double, Step)> apply)
    : info_(std::move(info)), apply_(std::move(apply)), field_(new NumberField({-1e9, 1e9}, 4)),
      slider_(makeSlider()), note_(wrappedLabel(info_.name + " note")) {
    setToolTip(info_.tip);
    field_->setObjectName(info_.name);
    field_->setAccessibleName(info_.name);
    field_->setSingleStep(info_.slider.max > 5 ? 0.1 : 0.01);
    field_->setFixedWidth(fontMetrics().horizontalAdvance("00.000") + 28);
    slider_->setObjectName(info_.name + " slider");
    slider_->setAccessibleName(info_.name);
    slider_->setRange(qRound(info_.slider.min * notches), qRound(info_.slider.max * notches));
    slider_->setPageStep((slider_->maximum() - slider_->minimum()) / 20);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    note_->setFont(small);
    QLabel* name = plainLabel(info_.name);
    name->setFixedWidth(fontMetrics().horizontalAdvance("Restitution"));

    QLayout* controls = rowOf({name, {slider_, 1}, field_}, 6);
    layOut(*this, {}, columnOf({controls, note_}, 0));

    connect(field_, &QDoubleSpinBox::valueChanged, this, &ConstantRow::typed);
    connect(slider_, &QSlider::valueChanged, this, &ConstantRow::slid);
    connect(slider_, &QSlider::sliderReleased, this, [this, &document] {
        document.endDrag();
        interrupted_ = false;
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(value_ * notches));
    });
    connect(&document, &Document::dragInterrupted, this, [this] { interrupted_ = slider_->isSliderDown(); });
}

void ConstantRow::display(double value, Range allowed, const QString& onC64, const QString& why) {
    value_ = value;
    allowed_ = allowed;
    why_ = why;
    field_->display(value);
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(value * notches));
    }
    note_->setPalette({});
    note_->setForegroundRole(QPalette::PlaceholderText);
    note_->setText("C64: " + onC64);
}

void ConstantRow::typed(double value) {
    if (allowed_.contains(value))
        return apply_(value, Step::Merge);
    field_->display(value_);
    QPalette alarm;
    alarm.setColor(QPalette::PlaceholderText, alarmColour);
    note_->setPalette(alarm);
    note_->setText(QString("%1 is refused: the engine holds %2 to %3%4%5.")
                       .arg(value)
                       .arg(allowed_.min)
                       .arg(allowed_.max)
                       .arg(info_.unit, why_));
}

void ConstantRow::slid(int position) {
    if (!interrupted_)
        apply_(std::clamp(position / notches, allowed_.min, allowed_.max),
               slider_->isSliderDown() ? Step::Drag : Step::Merge);
}

}  // namespace sixiron
