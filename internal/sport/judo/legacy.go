package judo

type look = lessons
