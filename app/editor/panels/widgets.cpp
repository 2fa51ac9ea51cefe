#include "app/editor/panels/widgets.hpp"

#include "app/services/files.hpp"

#include <QAction>
#include <QBuffer>
#include <QDockWidget>
#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QTimer>
#include <QTreeWidget>

namespace sixiron {
namespace {

class Slider : public WheelShy<QSlider> {
protected:
    /// The style keeps for the middle button what is wanted of the left.
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton || onHandle(event->position().toPoint()))
            return QSlider::mousePressEvent(event);
        // The jump is part of the drag, and so of its undo step.
        setSliderDown(true);
        QMouseEvent jump(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton,
                         Qt::MiddleButton, event->modifiers());
        QSlider::mousePressEvent(&jump);
    }

private:
    bool onHandle(QPoint position) const {
        QStyleOptionSlider option;
        initStyleOption(&option);
        return style()
            ->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this)
            .contains(position);
    }
};

QBoxLayout* fill(QBoxLayout* box, std::initializer_list<Boxed> items, int spacing) {
    box->setSpacing(spacing);
    for (const Boxed& item : items)
        if (item.widget)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch();
    return box;
}

}  // namespace

LazyPanel::LazyPanel(EditorContext& context)
    : context_(context), document_(context.document()), canvas_(context.canvas()), timer_(new QTimer(this)) {
    // A drag changes the hole faster than a panel is worth redrawing.
    timer_->setInterval(60);
    timer_->setSingleShot(true);
    connect(timer_, &QTimer::timeout, this, [this] {
        stale_ = !watched_;
        if (watched_)
            refresh();
    });
}

QDockWidget* LazyPanel::dock(DockArea area, const QString& title) {
    QDockWidget* holder = context_.addDock(area, title, this);
    // A dock behind another's tab still counts as visible, so only its signal tells.
    connect(holder, &QDockWidget::visibilityChanged, this, &LazyPanel::setWatched);
    return holder;
}

void LazyPanel::addOverlay(Plane plane, Overlay overlay) {
    canvas_.addOverlay(plane, [this, overlay = std::move(overlay)](QPainter& painter) {
        if (watched_)
            overlay(painter);
    });
}

void LazyPanel::invalidate() {
    stale_ = true;
    if (watched_ && !timer_->isActive())
        timer_->start();
}

void LazyPanel::setWatched(bool watched) {
    if (watched == watched_)
        return;
    watched_ = watched;
    watchedChanged();
    canvas_.update();
    if (stale_)
        invalidate();
}

QBoxLayout* rowOf(std::initializer_list<Boxed> items, int spacing) {
    return fill(new QHBoxLayout, items, spacing);
}

QBoxLayout* columnOf(std::initializer_list<Boxed> items, int spacing) {
    return fill(new QVBoxLayout, items, spacing);
}

void layOut(QWidget& widget, QMargins margins, QLayout* layout) {
    layout->setContentsMargins(margins);
    widget.setLayout(layout);
}

QSlider* makeSlider() {
    auto* slider = new Slider;
    slider->setOrientation(Qt::Horizontal);
    return slider;
}

void makeDense(QTreeView& view) {
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
    view.setAlternatingRowColors(true);
    view.setAllColumnsShowFocus(true);
    view.setIconSize({10, 10});
    view.setMinimumHeight(60);
    view.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view.header()->setMinimumSectionSize(24);
    view.header()->setResizeContentsPrecision(40);
    view.header()->setSectionsMovable(false);
}

QTreeWidget* makeTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headings);
    makeDense(*table);
    fitColumns(*table);
    return table;
}

void setRowCount(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count))
        delete parent.child(parent.childCount() - 1);
    while (std::cmp_less(parent.childCount(), count))
        (new QTreeWidgetItem(&parent))->setExpanded(true);
}

void fitColumns(QTreeView& view) {
    const int last = view.header()->count() - 1;
    for (int column = 0; column < last; ++column) {
        view.resizeColumnToContents(column);
        view.setColumnWidth(column, std::min(view.columnWidth(column) + 6, 220));
    }
    // The last stretches over what is left.
    view.setColumnWidth(last, 40);
}

QPushButton* makeButton(const QString& text, const QString& tip, QObject* owner, std::function<void()> run) {
    auto* button = new QPushButton(text);
    button->setObjectName(QString(text).remove("…"));
    button->setToolTip(tip);
    QObject::connect(button, &QPushButton::clicked, owner, std::move(run));
    return button;
}

QPushButton* makeButton(const QString& text, QAction* action) {
    QPushButton* button = makeButton(text, action->statusTip(), action, [action] { action->trigger(); });
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QIcon swatch(const QColor& colour) {
    QPixmap square(24, 24);
    square.fill(Qt::gray);
    QPainter(&square).fillRect(1, 1, 22, 22, colour);
    QIcon both(square);
    both.addPixmap(square, QIcon::Selected);
    return both;
}

void offerToSave(EditorContext& context, const QString& name, const QString& filter, QByteArray bytes) {
    const QDir folder(pathText(context.document().path().parent_path()));
    auto* dialog = new QFileDialog(context.window(), "Save", folder.filePath(name), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [&context, bytes = std::move(bytes)](const QString& file) {
                         try {
                             refuseToReplace(context.document().path(), toPath(file));
                             writeAtomically(toPath(file), bytes.toStdString());
                             context.showMessage("Saved " + file);
                         } catch (const FileError& error) {
                             context.showError(QString::fromUtf8(error.what()));
                         }
                     });
    dialog->open();
}

void offerToSave(EditorContext& context, const QString& name, const QImage& picture) {
    QBuffer png;
    picture.save(&png, "PNG");
    offerToSave(context, name, "PNG pictures (*.png)", png.data());
}

QString pixelsText(double distance) {
    return QString::number(distance, 'f', distance < 0.1 ? 3 : distance < 10 ? 2 : 1) + " px";
}

QString pointText(Point point, int decimals) {
    return QString("%1, %2").arg(point.x, 0, 'f', decimals).arg(point.y, 0, 'f', decimals);
}

QString shotText(Shot shot) {
    return QString::fromStdString(formatShots({&shot, 1}));
}

QString outcomeText(Outcome outcome) {
    return QString::fromStdString(std::string(outcomeName(outcome)));
}

QString bytesText(Fixed number) {
    const Fixed::Bytes bytes = number.bytes();
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size()))
        .toHex(' ')
        .toUpper();
}

}  // namespace sixiron
