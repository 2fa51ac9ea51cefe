#include "app/editor/panels/number_field.hpp"

#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace sixiron {

NumberField::NumberField(Range range, int decimals, const QString& unit) {
    setDecimals(decimals);
    setRange(range.min, range.max);
    setSuffix(unit);
    setKeyboardTracking(false);
    setMinimumWidth(64);
}

void NumberField::display(double shown) {
    // Setting the same value again would wipe out what is being typed.
    if (shown == value() && hasFocus())
        return;
    const QSignalBlocker quiet(this);
    setValue(shown);
}

QString NumberField::bare(QString text) const {
    if (!suffix().trimmed().isEmpty())
        text.remove(suffix().trimmed());
    return text.replace(',', '.').replace(u'−', '-').trimmed();
}

QValidator::State NumberField::validate(QString& text, int&) const {
    static const QRegularExpression number(R"(^[-+]?[0-9]*\.?[0-9]*$)");
    if (!specialValueText().isEmpty() && text == specialValueText())
        return QValidator::Acceptable;
    if (!number.match(bare(text)).hasMatch())
        return QValidator::Invalid;
    bool complete = false;
    const double typed = bare(text).toDouble(&complete);
    return complete && typed >= minimum() && typed <= maximum() ? QValidator::Acceptable
                                                                : QValidator::Intermediate;
}

double NumberField::valueFromText(const QString& text) const {
    return text == specialValueText() ? minimum() : bare(text).toDouble();
}

QString NumberField::textFromValue(double shown) const {
    return QString::number(QString::number(shown, 'f', decimals()).toDouble() + 0.0, 'f',
                           QLocale::FloatingPointShortest);
}

void NumberField::fixup(QString& text) const {
    bool complete = false;
    const double typed = bare(text).toDouble(&complete);
    if (complete)
        text = textFromValue(std::clamp(typed, minimum(), maximum())) + suffix();
}

bool NumberField::event(QEvent* event) {
    // A letter is no part of a number, so it still chooses a tool. Undo is the field's only while typing.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        const bool letter = key.text().size() == 1 && key.text()[0].isLetter() &&
                            !key.modifiers().testFlag(Qt::ControlModifier);
        if ((letter || key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) &&
            cleanText() == (value() == minimum() && !specialValueText().isEmpty() ? specialValueText()
                                                                                  : textFromValue(value())))
            return false;
    }
    return QDoubleSpinBox::event(event);
}

}  // namespace sixiron
