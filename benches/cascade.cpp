// Times OpenCV 4's detector, which OpenCV 5 no longer has, on its CPU and OpenCL paths.
// Usage: cascade MODEL.xml WIDTH HEIGHT < grey bytes.   Prints rows as `clscope bench` does.
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <opencv2/core/ocl.hpp>
#include <opencv2/objdetect.hpp>

static void report(const char *peer, const char *model, cv::InputArray frame) {
    using clock = std::chrono::steady_clock;
    cv::CascadeClassifier detector(model);
    std::vector<cv::Rect> faces;
    std::array<long, 7> times{};
    for (long &time : times) {
        const auto began = clock::now();
        detector.detectMultiScale(frame, faces, 1.1, 3);
        time = std::chrono::duration_cast<std::chrono::microseconds>(clock::now() - began).count();
    }
    // The first call compiles and allocates, and the median leaves it out.
    std::nth_element(times.begin(), times.begin() + 3, times.end());
    std::cout << peer << ",cascade," << frame.cols() << 'x' << frame.rows() << ',' << times[3] << ',' << faces.size() << '\n';
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    cv::Mat frame(std::stoi(argv[3]), std::stoi(argv[2]), CV_8U);
    if (!std::cin.read(frame.ptr<char>(), frame.total())) return 1;
    if (cv::ocl::useOpenCL()) report("opencv-opencl", argv[1], frame.getUMat(cv::ACCESS_READ).clone());
    cv::ocl::setUseOpenCL(false);
    report("opencv-cpu", argv[1], frame);
}
