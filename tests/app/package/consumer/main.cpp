// Reads a project from standard input, and writes its kit to standard output once hole 1 is proved.
#include <c64export/sources/kit.hpp>
#include <core/analysis/solver.hpp>
#include <core/course/project_file.hpp>
#include <core/terrain/bake.hpp>

#include <iostream>
#include <iterator>

int main() {
    using namespace sixiron;
    const Project project = readProject(std::string(std::istreambuf_iterator<char>(std::cin), {})).project;
    if (!solve(bake(project, {0, 0}).hole, SolveOptions::quick()).fewest.exists())
        return 1;
    std::cout << buildKit(project, {}).main;
}
