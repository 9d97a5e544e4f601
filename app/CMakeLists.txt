find_package(CLI11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ridgepoint ${sources})
compile_by_folder(ridgepoint)
target_link_libraries(ridgepoint PRIVATE ridgepoint_ui CLI11::CLI11)
target_precompile_headers(ridgepoint PRIVATE ${RIDGEPOINT_COMMON_HEADERS})
