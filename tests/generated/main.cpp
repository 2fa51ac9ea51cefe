// Writes the files that are made from the C++ source. With --check it only names those that are out of date.

#include "tests/generated/generated.hpp"
#include "tests/support/files.hpp"

#include <iostream>

using namespace sixiron;

int main(int argc, char** argv) {
    const bool check = argc > 1 && std::string_view(argv[1]) == "--check";
    const char* const schema = "resources/golf.schema.json";
    int stale = 0;
    for (const auto& [name, text] :
         {std::pair{"c64export/runtime/engine/rules.inc", generated::rules()},
          {"c64export/runtime/engine/sines.s", generated::sines()},
          {"c64export/runtime/explore/constants.inc", generated::exploreConstants()},
          {"c64export/runtime/explore/tables.s", generated::exploreTables()},
          {schema, generated::schema(test::readFile(test::sourcePath(schema)))}}) {
        if (test::readFile(test::sourcePath(name)) == text)
            continue;
        ++stale;
        std::cout << name << (check ? " is out of date; run ./dev generate\n" : " written\n");
        if (!check)
            test::writeFile(test::sourcePath(name), text);
    }
    return check && stale > 0 ? 1 : 0;
}
