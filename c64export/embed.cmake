# Writes OUTPUT, a C++ file that holds each of PATHS under the matching one of NAMES.
set(entries "")
foreach(name path IN ZIP_LISTS NAMES PATHS)
    file(READ ${path} hex HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE ".." "\\\\x\\0" text "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${text}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"c64export/embedded.hpp\"

const std::vector<sixiron::EmbeddedFile>& sixiron::embeddedFiles() {
    static const std::vector<EmbeddedFile> files{
${entries}    };
    return files;
}
")
