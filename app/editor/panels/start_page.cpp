#include "app/editor/canvas/portrait.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "core/course/words.hpp"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sixiron {
namespace {

constexpr QSize pictureSize(224, 140);

QToolButton* makeCard(const Project& project, QString text, double density) {
    // A course is shown by its most detailed hole.
    const std::vector<HoleRef> refs = allHoles(project);
    const HoleRef ref = *std::max_element(refs.begin(), refs.end(), [&](HoleRef a, HoleRef b) {
        const auto detail = [&](HoleRef at) {
            const Hole& hole = project.planets[at.planet].holes[at.hole];
            return std::pair(-hole.screens, hole.shapes.size());
        };
        return detail(a) < detail(b);
    });
    auto* card = new QToolButton;
    card->setIcon(QPixmap::fromImage(renderThumbnail(project, ref, {}, pictureSize, density)));
    card->setIconSize(pictureSize);
    card->setText(text.replace("&", "&&"));
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setAutoRaise(true);
    card->setCursor(Qt::PointingHandCursor);
    return card;
}

QPushButton* makeLink(const QString& iconName, QString text) {
    auto* link = new QPushButton(icon(iconName), text.replace("&", "&&"));
    link->setFlat(true);
    link->setCursor(Qt::PointingHandCursor);
    return link;
}

}  // namespace

QWidget* makeStartPage(FileKeeper& file) {
    auto* page = new QWidget;
    page->setObjectName("startPage");
    auto* column = new QVBoxLayout;
    page->setLayout(rowOf({{}, column, {}}));

    QLabel* logo = plainLabel();
    logo->setPixmap(icon("sixiron").pixmap(QSize(64, 64), page->devicePixelRatioF()));
    QLabel* title = headingLabel("Sixiron");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    title->setFont(large);
    QLabel* motto = plainLabel("Draw a golf hole, tune its planet, and play it on a Commodore 64.");
    column->addStretch(2);
    column->addLayout(rowOf({logo, {columnOf({title, motto}, 0), 1}}, 16));
    column->addSpacing(24);

    auto* cards = new QGridLayout;
    const auto addCard = [&](const Project& project, const QString& text, std::function<void()> open) {
        QToolButton* card = makeCard(project, text, page->devicePixelRatioF());
        QObject::connect(card, &QToolButton::clicked, &file, std::move(open));
        cards->addWidget(card, cards->count() / 4, cards->count() % 4);
    };
    addCard(starterProject(), "New project\nlevel ground", [&file] { file.startNew(); });
    for (const QString& path : FileKeeper::examples()) {
        const Project example = FileKeeper::readExample(path).project;
        addCard(
            example,
            QString::fromStdString(example.title + "\nexample, " + counted(allHoles(example).size(), "hole")),
            [&file, path] { file.open(path); });
    }
    column->addLayout(cards);
    column->addSpacing(16);

    QPushButton* open = makeLink("open", "Open a project…");
    QObject::connect(open, &QPushButton::clicked, &file, &FileKeeper::chooseAndOpen);
    column->addWidget(open, 0, Qt::AlignLeft);
    for (const QString& path : FileKeeper::recentFiles().mid(0, 5)) {
        QPushButton* link = makeLink("planet", QFileInfo(path).fileName());
        link->setToolTip(plainTip(path));
        QObject::connect(link, &QPushButton::clicked, &file, [&file, path] { file.open(path); });
        column->addWidget(link, 0, Qt::AlignLeft);
    }
    column->addStretch(3);
    return page;
}

}  // namespace sixiron
