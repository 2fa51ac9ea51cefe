#include "app/editor/panels/start_page.hpp"

#include "app/editor/canvas/portrait.hpp"
#include "app/editor/document/examples.hpp"
#include "app/editor/document/file_keeper.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "app/services/artwork.hpp"
#include "core/course/words.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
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
    const Artwork artwork = loadHoleArtwork(project, ref, {}).artwork;
    card->setIcon(QPixmap::fromImage(renderThumbnail(project, ref, artwork, pictureSize, density)));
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

/// A card for each project that a new one can start from. The first is level ground.
QHBoxLayout* makeTemplates(FileKeeper& file, QWidget& parent) {
    auto* row = new QHBoxLayout;
    const auto add = [&](const Project& project, const std::string& text) {
        QToolButton* card = makeCard(project, QString::fromStdString(text), parent.devicePixelRatioF());
        QObject::connect(card, &QToolButton::clicked, &file, [&file, &parent, project] {
            if (auto* dialog = qobject_cast<QDialog*>(&parent))
                dialog->accept();
            file.startNew(project);
        });
        row->addWidget(card);
    };
    add(starterProject(), "Level Ground\none empty hole");
    for (const QFileInfo& entry : QDir(":/templates").entryInfoList()) {
        const Project project = readExample(entry.filePath()).project;
        add(project, project.title + '\n' + counted(allHoles(project).size(), "hole") + " on " +
                         counted(project.planets.size(), "planet"));
    }
    return row;
}

}  // namespace

void chooseTemplate(FileKeeper& file, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("New Project");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(columnOf({headingLabel("Start from"), makeTemplates(file, *dialog), buttons}, 8));
    dialog->findChild<QToolButton*>()->setFocus();
    dialog->open();
}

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

    column->addWidget(headingLabel("New project"));
    column->addLayout(makeTemplates(file, *page));
    column->addSpacing(8);
    column->addWidget(headingLabel("Examples"));
    auto* examples = new QHBoxLayout;
    for (const QString& path : examplePaths()) {
        const Project example = readExample(path).project;
        const std::string text = example.title + '\n' + counted(allHoles(example).size(), "hole");
        QToolButton* card = makeCard(example, QString::fromStdString(text), page->devicePixelRatioF());
        QObject::connect(card, &QToolButton::clicked, &file, [&file, path] { file.open(path); });
        examples->addWidget(card);
    }
    column->addLayout(examples);

    auto* links = new QVBoxLayout;
    examples->addLayout(links, 1);
    QPushButton* open = makeLink("open", "Open a project…");
    QObject::connect(open, &QPushButton::clicked, &file, &FileKeeper::chooseAndOpen);
    links->addWidget(open, 0, Qt::AlignLeft);
    for (const QString& path : FileKeeper::recentFiles().mid(0, 5)) {
        QPushButton* link = makeLink("planet", QFileInfo(path).fileName());
        link->setToolTip(plainTip(path));
        QObject::connect(link, &QPushButton::clicked, &file, [&file, path] { file.open(path); });
        links->addWidget(link, 0, Qt::AlignLeft);
    }
    links->addStretch();
    column->addStretch(3);
    return page;
}

}  // namespace sixiron
