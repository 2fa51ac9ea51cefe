# Writes OUTPUT, a C++ file with a hash of the sources in SOURCE, so that no build takes another's answers.
file(GLOB_RECURSE files ${SOURCE}/*.cpp ${SOURCE}/*.hpp)
set(hash)
foreach(file IN LISTS files)
    file(SHA256 ${file} one)
    string(SHA256 hash "${hash}${one}")
endforeach()
file(WRITE ${OUTPUT}
    "namespace sixiron::cache {\nextern const char* const fingerprint;\nconst char* const fingerprint = \"${hash}\";\n}\n")
