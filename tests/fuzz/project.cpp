#include "core/course/project_file.hpp"
#include "core/course/validate.hpp"
#include "tests/fuzz/fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    Project project;
    try {
        project = readProject(fuzz::asText(data, size)).project;
    } catch (const ReadError& error) {
        fuzz::promise(!error.cause.empty());
        return 0;
    }
    fuzz::promise(readProject(writeProject(project)).project == project);
    validatePlanets(project);
    return 0;
}
