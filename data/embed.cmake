# Writes OUTPUT, a C++ source that holds the files named in the list file LIST, which lie under ROOT.
# Bytes rather than string literals, because some compilers limit a literal's length.
file(STRINGS "${LIST}" files)
set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS files)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "{\"${path}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/io/data_files.h\"
namespace ridgepoint {
namespace {
${arrays}}
DataFiles shipped_data() { return DataFiles{{
${entries}}}; }
}
")
