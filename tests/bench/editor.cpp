// How quickly the editor answers: re-baking, dragging a point of a large hole, and opening a large project.
// The window is drawn offscreen, by the same software rasteriser that draws it on a display.

#include "core/terrain/bake.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/courses.hpp"

#include <QApplication>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <fmt/format.h>
#include <thread>

using namespace sixiron;

namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

/// The CPU time of each of `count` calls, the shortest first.
std::vector<double> timesOf(int count, const std::function<void(int)>& work) {
    std::vector<double> times;
    for (int i = 0; i < count; ++i) {
        const double start = threadMilliseconds();
        work(i);
        times.push_back(threadMilliseconds() - start);
    }
    std::sort(times.begin(), times.end());
    return times;
}

void report(const std::string& what, const std::vector<double>& times) {
    fmt::print("{:<52} median {:6.2f} ms  p95 {:6.2f} ms\n", what, times[times.size() / 2],
               times[times.size() * 95 / 100]);
}

/// Rolling ground and wavy islands, with 500 points a screen.
Hole largeHole(int screens) {
    Hole hole{.name = "Large", .screens = screens, .tee = {20, 120}, .cup = {screens * 320.0 - 20, 120}};
    Shape ground{.points = {{double(hole.width()), 200}, {0, 200}}};
    const int count = 300 * screens - 2;
    for (int i = 0; i < count; ++i) {
        const double x = double(i) * hole.width() / (count - 1);
        ground.points.push_back({x, 160 + 12 * std::sin((x - 20) / 40 + 1.57) + std::sin(x / 7)});
    }
    hole.shapes.push_back(ground);
    for (int island = 0; island < 4 * screens; ++island) {
        Shape& shape = hole.shapes.emplace_back(Shape{island % 2 == 0 ? "rock" : "ice"});
        for (int i = 0; i < 50; ++i) {
            const double radius = 18 + 2 * std::sin(i * 0.75);
            shape.points.push_back({45 + 78 * island + radius * std::cos(i * 0.1257),
                                    50 + 10 * (island % 3) + radius * std::sin(i * 0.1257)});
        }
    }
    return hole;
}

void measureBakes() {
    const Project course = test::loadCourse("first-tee");
    const auto timeBake = [&](const Hole& hole) {
        return timesOf(60, [&](int) { bake(hole, course.planets[0], course.strength); });
    };
    report("re-bake: The Pond, 1 screen", timeBake(course.planets[0].holes[1]));
    report("re-bake: 1 screen, 500 points", timeBake(largeHole(1)));
    report("re-bake: 4 screens, 2,000 points", timeBake(largeHole(4)));
}

void measureDrag(const std::string& name, double zoom, bool asC64) {
    test::Editor editor;
    editor.document.editHole("Large", [](Hole& hole) { hole = largeHole(4); });
    editor.action("C64 View").setChecked(asC64);
    const Pixel tee = editor.document.freshBake()->hole.tee;
    editor.canvas.zoomBy(zoom, editor.canvas.toWidget({0, 100}));
    // A shot, so that its path is redrawn with each bake.
    editor.drag({tee.x + 0.5, tee.y + 0.5}, {tee.x + 45.0, tee.y - 45.0}, Qt::AltModifier);

    const Point point = editor.document.hole().shapes[0].points[100];
    int bakes = 0;
    const QObject listener;
    QObject::connect(&editor.document, &Document::baked, &listener, [&] { ++bakes; });
    editor.press(point);
    constexpr int frames = 240;
    const auto start = std::chrono::steady_clock::now();
    const std::vector<double> times = timesOf(frames, [&](int frame) {
        std::this_thread::sleep_until(start + frame * std::chrono::microseconds(16'667));
        editor.hover({point.x + frame % 7, point.y - 10 - frame % 40});
        QApplication::processEvents();
    });
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!editor.document.dragging())
        throw std::runtime_error("the point was not dragged");
    report("drag frame: " + name, times);
    fmt::print("{:<52} {:.0f} frames and {:.0f} bakes a second, paced at 60\n", "", frames / seconds,
               bakes / seconds);
}

void measureOpening() {
    const test::Sandboxed qt;
    const auto open = [](int) {
        MainWindow window;
        window.start(QString::fromStdString(test::coursePath("grand-tour")));
        if (window.context().document().path().empty())
            throw std::runtime_error("the grand tour did not open");
        window.context().window()->grab();
    };
    fmt::print("{:<52} {:.0f} ms\n", "open the grand tour: first window, drawn", timesOf(1, open).front());
}

}  // namespace

int main() {
    fmt::print("CPU time of the UI thread\n");
    measureOpening();
    measureBakes();
    measureDrag("4 screens, 2,000 points, whole hole", 1, false);
    measureDrag("the same, one screen in view", 4, false);
    measureDrag("the same, C64 view", 4, true);
}
