# Each is linked at two places; audio/block.cpp moves it by the bytes that differ.
foreach(name IN ITEMS song psid speech preview)
    sixiron_assemble(${name} CONFIG block.cfg SOURCES ${name}.s LINKER_OPTIONS -S 0x1000)
    sixiron_assemble(${name}-moved CONFIG block.cfg SOURCES ${name}.s LINKER_OPTIONS -S 0x1101)
endforeach()
