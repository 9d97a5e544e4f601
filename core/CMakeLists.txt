find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Intl REQUIRED)
find_package(pugixml REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
# Debian's CMake file for libzip asks for programs that its -dev package does not bring.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c)
find_library(GLPK glpk REQUIRED)

set(data_root "${PROJECT_SOURCE_DIR}/data")
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE "${data_root}"
     "${data_root}/*.toml" "${data_root}/*.csv" "${data_root}/*.ridgepoint")
list(JOIN data_files "\n" data_list)
file(CONFIGURE OUTPUT data_files.txt CONTENT "${data_list}\n")
list(TRANSFORM data_files PREPEND "${data_root}/")
add_custom_command(
  OUTPUT shipped_data.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${data_root}" -DLIST=data_files.txt -DOUTPUT=shipped_data.cpp
          -P "${data_root}/embed.cmake"
  DEPENDS ${data_files} "${data_root}/embed.cmake" "${CMAKE_CURRENT_BINARY_DIR}/data_files.txt"
  COMMENT "Compiling data/ into the program")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ridgepoint_core STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/shipped_data.cpp")
compile_by_folder(ridgepoint_core)
target_include_directories(ridgepoint_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(ridgepoint_core PUBLIC RIDGEPOINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(ridgepoint_core PUBLIC fmt::fmt tl::expected pugixml::pugixml
                      PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json Eigen3::Eigen Intl::Intl
                              PkgConfig::LIBZIP PkgConfig::MD4C Qt6::Core ${GLPK})

set(common_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(RIDGEPOINT_COMMON_HEADERS ${common_headers} PARENT_SCOPE)
target_precompile_headers(ridgepoint_core PRIVATE ${common_headers})
# Unoptimised, GCC 12 cannot compile Eigen's SSE prefetches.
target_compile_definitions(ridgepoint_core PRIVATE $<$<CONFIG:Debug>:EIGEN_DONT_VECTORIZE>)
