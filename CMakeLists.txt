cmake_minimum_required(VERSION 3.25)
project(Ridgepoint VERSION 1.0.0 LANGUAGES CXX)

option(RIDGEPOINT_UI "Build the window and the program; without it only the core is built" ON)
option(RIDGEPOINT_TESTS "Build the tests and benchmarks" ON)
option(RIDGEPOINT_UNITY "Compile the files of each folder together. Turn it off for clangd" ON)
option(RIDGEPOINT_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE)
  # Without these settings ccache declines every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE}")
endif()
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Designated initialisers leave out the members that keep their defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these falsely inside std::string and std::optional when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overread)
  # Without it GCC inlines no function that is defined in a source file, since the code is position-independent.
  add_compile_options(-fno-semantic-interposition)
endif()

# Compiles each folder's files as one, which parses their headers once. Names that are private to a file must therefore
# differ within its folder.
function(compile_by_folder target)
  get_target_property(files ${target} SOURCES)
  foreach(file IN LISTS files)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RIDGEPOINT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(RIDGEPOINT_UI)
  add_subdirectory(ui)
  add_subdirectory(app)
  add_subdirectory(packaging)
endif()
if(RIDGEPOINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
