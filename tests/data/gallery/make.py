"""Writes OpenCV's results for the gallery's tests. Run it in this folder. The files here are from OpenCV 5.1.0."""

import cv2

gray = cv2.cvtColor(cv2.imread("../../../assets/astronaut.png")[60:191, 150:307], cv2.COLOR_BGR2GRAY)
cv2.imwrite("canny.png", cv2.Canny(gray, 60, 160), [cv2.IMWRITE_PNG_BILEVEL, 1])
cv2.imwrite("histogram.png", cv2.equalizeHist(gray), [cv2.IMWRITE_PNG_COMPRESSION, 9])
