package roster

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyALeavingDateThatHasPassedLeavesAPupilOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2031, 6, 15, 10, 0, 0, 0, time.Local)))
		for want, dates := range map[string][]string{
			"Ada": {
				"14/06/2031", "2031-06-14", "2031-03-12", "20310312", "2031年3月12日", "04.05.31", "12/03/2030 00:00",
				"4 Feb 2031", "04-Feb-31", "June 14, 2031", "14 juin 2031", "4. März 2031", "4 de mayo de 2031", "4 lutego 2030",
			},
			"Ada; Ben": {
				"15/06/2031", "2031-06-15", "2031-12-03", "12/03/2031", "01/01/1900", "0001-01-01", "30-Dec-1899",
				"20 Jul 2031", "20-Jul-31", "July 4th, 2031", "4 juillet 2031", "20 Dec 2032 00:00", "20 lipca 2031",
			},
		} {
			for _, date := range dates {
				expect(t, "Name;Leaving date\nAda;\nBen;"+date, Options{}, want)
			}
		}
	})
}
