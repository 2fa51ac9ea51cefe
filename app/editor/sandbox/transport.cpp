#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/event_marks.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/theme.hpp"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace sixiron {
namespace {

/// The strip under the canvas: the aim in numbers, and the timeline of the last stroke.
class Transport : public QWidget {
public:
    Transport(EditorContext& context, PlaySession& session) : context_(context), session_(session) {
        layOut(*this, {4, 2, 6, 2}, columnOf({makeAimRow(), makeTimeRow()}, 1));
        connect(&session, &PlaySession::aimChanged, this, &Transport::showAim);
        connect(&session, &PlaySession::moved, this, &Transport::showTime);
        showAim();
        showTime();
    }

private:
    static QAction* addButton(QBoxLayout* row, QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        if (action->iconText() == "Hit")
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        return action;
    }

    QSpinBox* addField(QBoxLayout* row, const QString& name, int least, int most, const QString& tip) {
        auto* field = new QSpinBox;
        field->setObjectName(name.toLower());
        field->setAccessibleName(name);
        field->setPrefix(name + ' ');
        field->setRange(least, most);
        field->setWrapping(least == 0);
        field->setKeyboardTracking(false);
        field->setToolTip(tip);
        connect(field, &QSpinBox::valueChanged, this, [this] {
            session_.setAim({angle_->value(), power_->value(), clock_->value()});
        });
        row->addWidget(field);
        return field;
    }

    QLayout* makeAimRow() {
        QBoxLayout* row = rowOf({}, 3);
        angle_ = addField(row, "Angle", 0, angleCount - 1,
                          "0 is right, 64 is up and 128 is left. The game shows the degrees.");
        degrees_ = plainLabel();
        degrees_->setObjectName("degrees");
        degrees_->setFixedWidth(fontMetrics().horizontalAdvance("000° "));
        row->addWidget(degrees_);
        power_ = addField(row, "Power", 1, maxPower, "In 64ths of the golfer's strength.");
        clock_ = addField(row, "Clock", 0, clockCount - 1, "The movers' clock at the launch.");
        addButton(row, context_.addAction(Menu::Play,
                                          {"&Hit", "Ctrl+Return", "play",
                                           "Plays the next stroke with this angle and power."},
                                          [this] {
                                              for (QSpinBox* field : {angle_, power_, clock_})
                                                  field->interpretText();
                                              session_.shoot();
                                          }));
        addButton(row, session_.addStrokeAction({"Take &Back", "Ctrl+Backspace", "take-back",
                                                 "Forgets the last stroke, and keeps its aim."},
                                                [this] { session_.takeBack(); }));
        addButton(row, context_.addAction(Menu::Play,
                                          {"Back to the &Tee", "Ctrl+Home", "tee", "Starts the hole again."},
                                          [this] { session_.startAt({}); }));
        context_.addSeparator(Menu::Play);
        status_ = plainLabel();
        status_->setObjectName("playStatus");
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addSpacing(6);
        row->addWidget(status_, 1);
        return row;
    }

    QLayout* makeTimeRow() {
        QBoxLayout* row = rowOf({}, 0);
        const auto add = [&](const ActionInfo& info, std::function<void()> run) {
            return addButton(row, session_.addStrokeAction(info, std::move(run)));
        };
        add({"&Replay", "Ctrl+R", "replay", "Shows the last stroke again."}, [this] { session_.replay(); });
        add({"Pre&vious Frame", ",", "frame-back"}, [this] { session_.stepFrame(-1); });
        add({"Previous S&ubstep", "<", "substep-back"}, [this] { session_.stepSubstep(-1); });
        pause_ = add({"Pause or R&esume", "K", "resume"},
                     [this] { session_.playing() ? session_.pause() : session_.play(); });
        add({"Next &Substep", ">", "substep"}, [this] { session_.stepSubstep(1); });
        add({"Next &Frame", ".", "frame"}, [this] { session_.stepFrame(1); });

        auto* speed = new QComboBox;
        speed->setObjectName("speed");
        speed->setToolTip("Slow motion");
        for (const int slowdown : {1, 2, 4, 10, 50})
            speed->addItem(slowdown == 1 ? QString("1×") : QString("1/%1×").arg(slowdown), slowdown);
        connect(speed, &QComboBox::currentIndexChanged, this,
                [this, speed] { session_.setSlowdown(speed->currentData().toInt()); });

        timeline_ = makeSlider();
        timeline_->setObjectName("timeline");
        timeline_->setAccessibleName("Timeline");
        connect(timeline_, &QSlider::valueChanged, &session_, &PlaySession::seek);
        time_ = plainLabel();
        time_->setObjectName("time");
        time_->setFixedWidth(fontMetrics().horizontalAdvance("Frame 000 + 00/00 of 000"));
        QBoxLayout* marked = columnOf({new EventMarks(session_, *timeline_), timeline_}, 0);
        row->addSpacing(6);
        row->addLayout(rowOf({speed, {marked, 1}, time_}, 6), 1);
        return row;
    }

    void showAim() {
        const Shot aim = session_.aim();
        for (const auto& [field, value] :
             {std::pair{angle_, aim.angle}, {power_, aim.power}, {clock_, aim.clock}}) {
            const QSignalBlocker quiet(field);
            field->setValue(value);
        }
        degrees_->setText(QString("%1°").arg((aim.angle * 360 + angleCount / 2) / angleCount));
    }

    void showTime() {
        const Round& round = session_.round();
        const Playhead head = session_.playhead();
        clock_->setVisible(round.bake->hole.clocks() > 1);
        if (std::exchange(showsPause_, session_.playing()) != session_.playing())
            pause_->setIcon(icon(showsPause_ ? "pause" : "resume"));

        const QSignalBlocker quiet(timeline_);
        timeline_->setEnabled(!round.empty());
        timeline_->setRange(0, round.length());
        timeline_->setValue(head.frame);
        const QString within =
            head.substep == 0 ? "" : QString(" + %1/%2").arg(head.substep).arg(round.substepsIn(head.frame));
        time_->setText(
            round.empty() ? "" : QString("Frame %1%2 of %3").arg(head.frame).arg(within).arg(round.length()));
        status_->setText(describeRound());
        status_->setToolTip(plainTip(status_->text()));  // A narrow window cuts the line short.
    }

    QString describeRound() const {
        const Round& round = session_.round();
        if (!round.start)
            return session_.hindrance();
        if (round.empty())
            return session_.dropped() ? "The ball is dropped at " + pointText(*session_.dropped(), 1) + '.'
                                      : "Drag from the ball to hit it. Alt-click drops it.";
        const ShotTrace& last = round.strokes.back();
        const int number = round.score() - (isPenalty(last.outcome()) ? 1 : 0);
        const QString stroke = QString("Stroke %1, %2").arg(number).arg(shotText(last.shot));
        if (!session_.finished())
            return last.launched.clock == last.shot.clock
                       ? stroke
                       : stroke +
                             QString(", waited until clock %1 for a mover to pass").arg(last.launched.clock);
        const auto ending = [](const Trajectory& path) {
            return path.outcome == Outcome::Rest ? "rests at " + pointText(path.end(), 1) : outcomeText(path);
        };
        if (round.c64.outcome == Outcome::Rest && round.box2d.outcome == Outcome::Rest)
            return stroke + " · C64 at " + pointText(round.c64.end(), 1) + " · Box2D at " +
                   pointText(round.box2d.end(), 1);
        return stroke + " · C64: " + ending(round.c64) + " · Box2D: " + ending(round.box2d);
    }

    EditorContext& context_;
    PlaySession& session_;
    QSpinBox* angle_ = nullptr;
    QSpinBox* power_ = nullptr;
    QSpinBox* clock_ = nullptr;
    QLabel* degrees_ = nullptr;
    QLabel* status_ = nullptr;
    QSlider* timeline_ = nullptr;
    QLabel* time_ = nullptr;
    QAction* pause_ = nullptr;
    bool showsPause_ = false;
};

}  // namespace

void installTransport(EditorContext& context, PlaySession& session) {
    context.addBesideCanvas(Qt::BottomEdge, new Transport(context, session));
}

}  // namespace sixiron
